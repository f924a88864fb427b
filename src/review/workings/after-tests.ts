import { ALMOST_ALL, LEAST_ASSUMED_BIAS, USELESS_ERROR } from "../../decisions/after-tests";
import { formatPercent } from "../../format";
import { FORMATS } from "../../reporting/number-formats";
import type { TestKind } from "../../study/study";
import { onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import type { UsableSubject } from "../review";
import { type Step, whenValid } from "./guards";
import { designedPool } from "./tests";

/** A figure after tests, as expressions. */
interface Figure {
  weight: string;
  estimate: string;
  error: string;
}

function line(label: string, title: string, explanation: string | undefined, step: Step): LedgerLine {
  return { label, title, explanation, numberFormat: FORMATS.precise, content: whenValid(step) };
}

function weightLine(kind: TestKind, title: string): LedgerLine {
  const explanation = `Against a planned test. The model is doubted by its sd, and by ${formatPercent(LEAST_ASSUMED_BIAS)} of its figure or of break-even.`;
  return line(`${kind}.weight`, title, explanation, (subject) => {
    const model = kind === "whole" ? subject.channel.posterior : subject.channel.marginal;
    if (!model || !designedPool(subject, kind)) return undefined;
    const doubt = `{${kind}.modelSd}^2+(${LEAST_ASSUMED_BIAS}*MAX(ABS({${kind}.model}),{breakEven}))^2`;
    const weight = `1/(1+(${doubt})/{${kind}.se}^2)`;
    return model.kind === "normal" ? weight : unlessAlmostAll(weight);
  });
}

function unlessAlmostAll(weight: string): string {
  return `IF(${weight}>${ALMOST_ALL},1,${weight})`;
}

function weighed(kind: TestKind): Figure {
  const weight = `{${kind}.weight}`;
  return {
    weight,
    estimate: `${weight}*{${kind}.model}+(1-${weight})*{${kind}.roi}`,
    error: `SQRT((${weight}*{${kind}.modelSd})^2+((1-${weight})*{${kind}.se})^2)`,
  };
}

function following({ channel: { posterior, marginal } }: UsableSubject): Figure {
  if (!(posterior.estimate > 0)) return { weight: "1", estimate: "{nextMean}", error: "{nextError}" };
  const factor = "{afterRoi}/{whole.model}";
  return {
    weight: marginal?.kind === "normal" ? "{whole.weight}" : unlessAlmostAll("{whole.weight}"),
    estimate: `IF({afterNextWeight}=1,{nextMean},MIN({nextMean}*${factor},MAX({nextMean},{afterRoi})))`,
    error: `MAX({nextError}*ABS(${factor}),IF({whole.weight}>${ALMOST_ALL},0,{afterRoiError})*ABS({nextMean}/{whole.model}),10^-99)`,
  };
}

/** One part of the marginal ROI after tests. Undefined where no test bears on it. */
function ofNext(subject: UsableSubject, part: keyof Figure): string | undefined {
  const [whole, next] = [designedPool(subject, "whole"), designedPool(subject, "marginal")];
  if (!subject.channel.marginal) {
    const isUseful = `{marginal.se}<=${USELESS_ERROR}*MAX(ABS({estimate}),{breakEven})`;
    return next && onlyIf(isUseful, { weight: "0", estimate: "{marginal.roi}", error: "{marginal.se}" }[part]);
  }
  const [own, scaled] = [next && weighed("marginal")[part], whole && following(subject)[part]];
  return own && scaled ? `IF({marginal.weight}<=MAX(0.5,{whole.weight}),${own},${scaled})` : (own ?? scaled);
}

/** Whether it has a marginal ROI after tests, at some inputs. */
export function hasNext(subject: UsableSubject): boolean {
  return subject.channel.marginal !== undefined || designedPool(subject, "marginal") !== undefined;
}

/** The figures on which amounts rest. This follows decisions/after-tests.ts. */
export function afterTestsLines(): LedgerLine[] {
  return [
    weightLine("whole", "The model's weight in the ROI"),
    line("afterRoi", "ROI after tests", "With no planned test of all its spend, it is the model's.", (subject) =>
      designedPool(subject, "whole") ? weighed("whole").estimate : "{estimate}",
    ),
    line(
      "afterRoiError",
      "Its error",
      undefined,
      (subject) => designedPool(subject, "whole") && weighed("whole").error,
    ),
    weightLine("marginal", "The model's weight against a test of extra spend"),
    line("afterNextWeight", "The model's weight in the marginal ROI", undefined, (subject) =>
      ofNext(subject, "weight"),
    ),
    line(
      "afterNext",
      "Marginal ROI after tests",
      "Weighed against its own test, or else scaled as the ROI was.",
      (subject) => ofNext(subject, "estimate") ?? (subject.channel.marginal && "{nextMean}"),
    ),
    line("afterNextError", "Its error", undefined, (subject) => ofNext(subject, "error")),
    line("afterNextProbability", "Probability that extra spend pays, after tests", undefined, (subject) => {
      const inModel = subject.channel.marginal && "{nextProbability}";
      if (!ofNext(subject, "weight")) return inModel;
      const tested = "NORMSDIST(({afterNext}-{breakEven})/{afterNextError})";
      return inModel ? `IF({afterNextWeight}=1,${inModel},${tested})` : onlyIf("ISNUMBER({afterNext})", tested);
    }),
  ];
}
