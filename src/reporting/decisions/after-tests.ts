import { type Figure, isAfterTests } from "../../decisions/after-tests";
import type { Assessed } from "../../decisions/judge";
import { formatNumber } from "../../format";
import type { TestKind } from "../../study/study";

/** A channel's return of one kind, as the model, its designed tests and the two together have it. */
export interface ThreeFigures {
  kind: TestKind;
  model?: number;
  /** Absent for a marginal ROI that was only scaled as the ROI was. */
  test?: number;
  after: number;
}

export function figureOfKind({ afterTests }: Assessed, kind: TestKind): Figure | undefined {
  return kind === "whole" ? afterTests.roi : afterTests.marginal;
}

/** Only the figures that a designed test measured or moved. */
export function threeFigures(judgement: Assessed): ThreeFigures[] {
  const { channel, tests } = judgement;
  return (["whole", "marginal"] as const).flatMap((kind) => {
    const figure = figureOfKind(judgement, kind);
    const test = tests.find((each) => each.kind === kind && !each.isNatural);
    if (!figure || !(test || isAfterTests(figure))) return [];
    const model = kind === "whole" ? channel.posterior : channel.marginal;
    return { kind, model: model?.estimate, test: test?.roi, after: figure.posterior.estimate };
  });
}

/** A return, or for a model of costs the cost per conversion that it stands for. */
function inModelsTerms(roi: number, { channel: { target } }: Assessed): string {
  if (target === undefined) return formatNumber(roi);
  return roi > 0 ? formatNumber(target / roi) : "no conversions";
}

function figureName(kind: TestKind, { channel: { target } }: Assessed): string {
  if (target === undefined) return kind === "whole" ? "return" : "return on extra spend";
  return kind === "whole" ? "cost per conversion" : "cost per extra conversion";
}

/** "TV's return is 2.40 in the model, 1.50 in its test and 1.52 after tests." */
export function afterTestsSentence({ kind, model, test, after }: ThreeFigures, judgement: Assessed): string {
  const shown = (roi: number): string => inModelsTerms(roi, judgement);
  const subject = `${judgement.channel.name}'s ${figureName(kind, judgement)}`;
  if (model === undefined) return `${subject} is ${shown(after)}, from its test alone.`;
  const inTest = test === undefined ? "" : `, ${shown(test)} in its test`;
  return `${subject} is ${shown(model)} in the model${inTest} and ${shown(after)} after tests.`;
}

/** The same at a glance, for each kind that was tested: "Model 2.40 · test 1.50 · after tests 1.52". */
export function testedLines(judgement: Assessed): string[] {
  const shown = (roi: number | undefined): string => (roi === undefined ? "none" : inModelsTerms(roi, judgement));
  return threeFigures(judgement)
    .filter(({ test }) => test !== undefined)
    .map(
      ({ kind, model, test, after }) =>
        `${kind === "whole" ? "Model" : "Next unit: model"} ${shown(model)} · test ${shown(test)} · after\u00a0tests\u00a0${shown(after)}`,
    );
}

export function afterTestsSentences(judgement: Assessed): string[] {
  return threeFigures(judgement).map((figures) => afterTestsSentence(figures, judgement));
}
