import { refuse } from "../refusal";

const ACCEPTED = ["riskratio", "rateratio", "prevalenceratio"];

/** Refuses any measure that the E-value does not apply to. `key` is `typed` in lower case, without separators. */
export function checkMeasure(typed: string, key: string): void {
  if (ACCEPTED.includes(key)) return;
  if (key === "") refuse({ code: "noRatioMeasure" });
  if (/^([mi]?(roi|roas)|returnon.*|cpa|cpik)$/.test(key)) refuse({ code: "roiHasNoEValue" });
  if (/^(or|odds(ratio)?)$/.test(key)) refuse({ code: "ratioNeedsConversion", ratio: "odds" });
  if (/^(hr|hazard(ratio)?)$/.test(key)) refuse({ code: "ratioNeedsConversion", ratio: "hazard" });
  refuse({ code: "unknownRatioMeasure", typed });
}
