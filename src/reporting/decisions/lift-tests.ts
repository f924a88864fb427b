import { type Posterior, normalPosterior, quantileOf } from "../../bias/posterior";
import type { Bias } from "../../bias/probability";
import { type TestResult, confirmingTest, modelFigure } from "../../decisions/experiments";
import { type Assessed, type Judgement, isAssessed } from "../../decisions/judge";
import { countOf, formatLevel, formatMoney, formatNumber, formatPercent, listOf } from "../../format";
import type { TestKind } from "../../study/study";
import { TEST_COLUMNS } from "../columns/decisions";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, type ResultTable, type Row, blankRow, tabulate } from "../result-table";
import { notesFor } from "../verdict-table";
import { returnInMoney } from "./actions";
import { figureOfKind } from "./after-tests";
import { notAssessableSentence } from "./clauses";

export const TEST_WORDS = {
  purpose: "An experiment is the only proof that a channel pays. Its result can confirm a verdict, or overturn it.",
  needsModel: "Tests are set against a model. Select its ROI table first, or add weekly sales and spend.",
  eventStops: "There are no verdicts until the natural experiment below is corrected or undone.",
  layouts:
    "Give a row for each test: Channel, Test ROI and Test SE; or Channel, Spend and Incremental revenue with its range. Calibration tables for Robyn and PyMC-Marketing are read as they are.",
  typedReturn: "Extra revenue over the spend that was tested: 2.4 if 1,000 brought 2,400.",
  typedDate: "If a channel's tests conflict, the latest counts.",
  unranked: "A channel that cannot be assessed is not ranked.",
  ranking: "Ranked by the most that a test could save, by showing whether to keep or drop the channel.",
  needsSpend: "With each channel's spend, Leeway can say what a test is worth, and rank them.",
  noneWorthwhile: "No test is likely to change a decision.",
  onTargetScale: "Each figure is the target cost over the cost found, so above 1 beats the target.",
  placebos:
    "A placebo is a made-up channel with no real effect. If the model credits placebos with more than chance explains, it could be that far off for a real channel.",
};

export const KIND_MEANINGS: Record<TestKind, string> = { whole: "Turned off or on", marginal: "Spend raised or cut" };

/** "2 lift tests" or "A natural experiment". */
function testLabel({ count, isNatural }: Pick<TestResult, "count" | "isNatural">): string {
  const noun = isNatural ? "natural experiment" : "lift test";
  return count === 1 ? `A ${noun}` : countOf(count, noun);
}

/** What a test found, and what that does to its channel's verdict. */
export function testSentence(test: TestResult, judgement: Assessed): string {
  const { channel } = judgement;
  const { name, breakEven, target } = channel;
  const subject = test.kind === "whole" ? name : `a change in ${name}'s spend`;
  const found = `${testLabel(test)} found that ${subject} returns ${formatNumber(test.roi)} ± ${formatNumber(test.se)}, where ${formatNumber(breakEven)} is needed.`;
  const inMoney = returnInMoney(test.roi, channel, test.kind === "whole" ? "each" : "each extra");
  const asCost = target !== undefined && `In other words, ${inMoney}.`;
  const gap =
    test.standing === "below" &&
    test.gap &&
    `The model's ${formatNumber(test.modelRoi ?? 0)} is too high: the test is ${formatPercent(test.gap.value)} below it.`;
  const conflict =
    test.conflict && `Its ${countOf(test.conflict.all.length, "test")} conflict, so only the latest counts.`;
  return [conflict, found, amountsSentence(test, judgement), asCost, consequenceOf(test, judgement), gap]
    .filter(Boolean)
    .join(" ");
}

/** The lift and the spend as they were read, where a table gave those for one test. */
function amountsSentence({ kind, isNatural }: TestResult, { channel }: Assessed): string | undefined {
  const [test, another] = channel.tests?.filter((each) => each.kind === kind && each.isNatural === isNatural) ?? [];
  if (!test?.amounts || another) return undefined;
  const { lift, spend, isCount } = test.amounts;
  const outcome = `${formatMoney(Math.abs(lift))} ${lift < 0 ? (isCount ? "fewer" : "less") : "more"} ${isCount ? "conversions" : "revenue"}`;
  return `That is ${outcome}, on ${formatMoney(Math.abs(spend))} ${spend < 0 ? "withheld" : "spent"}.`;
}

function consequenceOf(test: TestResult, { tests, verdict }: Assessed): string {
  if (test.isImmediate && test.finding !== "clears") return "Without its carryover, that settles nothing.";
  if (test.finding === "inconclusive") return "That is too uncertain to settle anything.";
  if (test.finding === "clears") {
    if (test.isNatural) return "That clears break-even, but only a designed test can confirm a channel.";
    return confirmingTest(tests)
      ? "That confirms that it pays."
      : "That clears break-even, but a test of the whole channel failed.";
  }
  if (test.isNatural && test.finding === "loses" && test.kind === "marginal")
    return "That suggests that its last unit of spend loses money. Only a designed test can settle it.";
  if (test.kind === "marginal")
    return test.finding === "loses"
      ? "So its last unit of spend loses money."
      : "That leaves open whether more spend pays.";
  const loss = test.isNatural ? "That suggests that it loses money" : "So it loses money";
  const found = test.finding === "loses" ? loss : "That does not show that it pays";
  return `${found}${verdict === "overturned" ? ", and the model's verdict is overturned" : ""}.`;
}

/** One figure of the model's or of a test's, with its range. */
export interface RangedReturn {
  label: string;
  source: "model" | "test" | "pooled" | "after";
  estimate: number;
  low: number;
  high: number;
}

/** A channel's tests of one kind beside the model's figure of that kind, with what they found. */
export interface TestsBesideModel {
  kind: TestKind;
  ranges: RangedReturn[];
  sentences: string[];
}

/** More than this many tests are shown only as pooled. */
const MOST_SHOWN = 6;

/** Each end of a range holds with the given confidence, so a test's lies wholly past break-even just when it clears. */
export function testsBesideModel(judgement: Assessed, confidence: number): TestsBesideModel[] {
  const { tests = [] } = judgement.channel;
  const ranged = (label: string, source: RangedReturn["source"], figure: Posterior): RangedReturn => ({
    label,
    source,
    estimate: figure.estimate,
    low: quantileOf(figure, 1 - confidence),
    high: quantileOf(figure, confidence),
  });
  const rangesOf = ({ kind, isNatural, count, roi, se, conflict }: TestResult): RangedReturn[] => {
    const noun = isNatural ? "Natural experiment" : "Lift test";
    if (conflict) {
      const earlier = conflict.all.length > MOST_SHOWN ? [] : conflict.all.filter((test) => test !== conflict.latest);
      return [
        ...earlier.map((test, i) =>
          ranged(`Earlier test${earlier.length > 1 ? ` ${i + 1}` : ""}`, "test", normalPosterior(test.roi, test.se)),
        ),
        ranged("Latest test", "pooled", normalPosterior(roi, se)),
      ];
    }
    if (count === 1) return [ranged(noun, "pooled", normalPosterior(roi, se))];
    const own = count > MOST_SHOWN ? [] : tests.filter((test) => test.kind === kind && test.isNatural === isNatural);
    return [
      ...own.map((test, i) => ranged(`${noun} ${i + 1}`, "test", normalPosterior(test.roi, test.se))),
      ranged(`${testLabel({ count, isNatural })} together`, "pooled", normalPosterior(roi, se)),
    ];
  };
  return [...new Set(judgement.tests.map(({ kind }) => kind))].map((kind) => {
    const results = judgement.tests.filter((test) => test.kind === kind);
    const model = modelFigure(judgement.channel, kind);
    const after = model && results.some(({ isNatural }) => !isNatural) && figureOfKind(judgement, kind);
    return {
      kind,
      ranges: [
        ...(model ? [ranged("The model", "model", model)] : []),
        ...results.flatMap(rangesOf),
        ...(after ? [ranged("After tests", "after", after.posterior)] : []),
      ],
      sentences: results.map((test) => testSentence(test, judgement)),
    };
  });
}

export function rangesLegend(confidence: number): string {
  return `A bar wholly to the right of the line pays, with ${formatLevel(confidence)} confidence. One wholly to its left loses money.`;
}

/** Of channels that no test has settled, and that the gap in other channels' tests overturns. */
export function borrowedDoubtSentence(channels: string[]): string {
  return `Tests found the model too high, and the same error would overturn ${listOf(channels)}. Only ${channels.length === 1 ? "its own test" : "their own tests"} can lift that doubt.`;
}

/** What a bias that was measured apart from the channels' own tests is, and does. */
export function measuredBiasSentence({ direction, spread }: Bias, from: "lift tests" | "placebos"): string {
  const shown = "Each channel's technical figures give its chance of paying under that error.";
  if (from === "placebos")
    return `Placebos put the model's error at ${formatPercent(spread)} of a return, either way. ${shown} It changes no verdict.`;
  return `Earlier lift tests found the model ${formatPercent(Math.abs(direction))} too ${direction < 0 ? "low" : "high"}, give or take ${formatPercent(spread)}. Where that is clearly too high, it counts against every untested channel. ${shown}`;
}

/** The result of TESTS, for the channels that have any. */
export function testsTable(tested: Judgement[], face: Face): ResultTable {
  const rows = tested.flatMap((judgement): Row<typeof TEST_COLUMNS>[] => {
    const channel = judgement.channel.name;
    if (!isAssessed(judgement)) {
      const reading = notAssessableSentence(channel, say(judgement.channel.refused, { face }));
      return [{ ...blankRow(TEST_COLUMNS, NOT_AVAILABLE), channel, finding: "not assessable", reading }];
    }
    return judgement.tests.map((test) => ({
      channel,
      kind: test.kind,
      tests: test.count,
      testRoi: test.roi,
      testSe: test.se,
      modelRoi: test.modelRoi,
      gap: test.gap?.value,
      probability: test.probability,
      finding: test.finding,
      reading: [testSentence(test, judgement), ...notesFor(judgement, face)].join(" "),
      afterTests: test.isNatural ? undefined : figureOfKind(judgement, test.kind)?.posterior.estimate,
    }));
  });
  return tabulate(TEST_COLUMNS, rows, (row) => row);
}
