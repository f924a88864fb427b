import { formatMoney, formatNumber, formatPercent, formatPercents, formatProbability } from "../../src/format";
import { EVIDENCE_NAMES } from "../../src/reporting/decisions/evidence";
import type { ChannelFigures } from "./analysis";

/** What a channel returns beside what it must: "Returns 2.40, needs 1.25". */
export function returnLine(figures: ChannelFigures, currency?: string): string {
  const { roiAfterTests, breakEven, target } = figures;
  const [roi, basis] = roiAfterTests === undefined ? [figures.estimate, ""] : [roiAfterTests, " after tests"];
  if (target === undefined)
    return `Returns ${formatNumber(roi)}${basis}, needs ${breakEven === 0 ? "any" : formatNumber(breakEven)}`;
  if (target === "several")
    return roi > 0 ? `Costs ${formatPercent(1 / roi)} of its targets${basis}` : "No conversions";
  return `${roi > 0 ? `Costs ${formatMoney(target / roi, currency)}` : "No conversions"}${basis}, target ${formatMoney(target, currency)}`;
}

/** How far it could be wrong, and what that was checked against. */
export function roomLine({ findings, probability, tipping, evidence }: ChannelFigures): string {
  const [room, error] = formatPercents(tipping.direction, evidence.error);
  const standing = findings.loses
    ? "Loses money in the model"
    : findings.unsupported
      ? `May or may not pay (${formatProbability(probability)} likely)`
      : `Room for error ${room}`;
  if (evidence.against === EVIDENCE_NAMES.nothing) return `${standing} · not checked`;
  return `${standing} · checked against ${evidence.against}${error && !findings.unsupported ? ` (${error})` : ""}`;
}
