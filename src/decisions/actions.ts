import { isSound } from "../bias/benchmark";
import { probability, probabilityOfLoss } from "../bias/probability";
import { tippingPoint } from "../bias/tipping-point";
import { attempt, isRefused, refuse } from "../refusal";
import { firstUnitOf } from "./after-tests";
import { clearingTest, designedTest, failedTest } from "./experiments";
import { type Assessed, type Judgement, type Report, type StandardOfProof, isAssessed, restsOnPrior } from "./judge";
import { reaches } from "./pooled-benchmark";
import { type TestWorth, testWorthOf } from "./test-worth";
import { FRAGILE_UP_TO, type ReachedVerdict, isAtLeast, verdictOf } from "./verdict";

/** In the order in which a budget meeting wants to hear them. */
export const ACTIONS = ["check input", "reduce", "test", "raise", "keep"] as const;
export type Action = (typeof ACTIONS)[number];

/** The model's marginal ROI, judged by the verdict rules, with the channel's benchmark and its marginal tests. */
export interface NextUnit {
  roi: number;
  probability: number;
  /** On direction. */
  tippingPoint: number;
  verdict: ReachedVerdict;
}

/** Why an action applies. For `keep`, it is what a raise lacks. */
const ACTION_FOR = {
  notAssessable: "check input",
  testLoses: "reduce",
  loses: "reduce",
  nextLoses: "reduce",
  nextConfirmed: "raise",
  nextSurvives: "raise",
  noMarginal: "keep",
  nextUnchecked: "keep",
  nextUnproven: "keep",
  disputed: "test",
  naturalLoses: "test",
  unproven: "test",
} as const satisfies Record<string, Action>;
export type ActionGround = keyof typeof ACTION_FOR;

export interface Advice {
  judgement: Judgement;
  action: Action;
  ground: ActionGround;
  next?: NextUnit;
  test?: TestWorth;
}

/** What to do with each channel's budget. */
export function adviceFor({ channels, standard }: Pick<Report, "channels" | "standard">): Advice[] {
  return channels.map((judgement) => {
    if (!isAssessed(judgement)) return { judgement, action: "check input", ground: "notAssessable" };
    const next = attempt(() => nextUnitOf(judgement, standard));
    if (isRefused(next)) {
      const { name, spend } = judgement.channel;
      const unassessed: Judgement = { verdict: "not assessable", channel: { name, spend, ...next } };
      return { judgement: unassessed, action: "check input", ground: "notAssessable" };
    }
    const ground = groundOf(judgement, next, standard.confidence);
    return { judgement, action: ACTION_FOR[ground], ground, next, test: testWorthOf(judgement) };
  });
}

/** The channels in the order in which to test them. Those with no spend come last, in the model's order. */
export function byWorthOfTest(advice: Advice[]): Advice[] {
  return advice.filter(({ test }) => test).sort((a, b) => (b.test?.worth ?? -1) - (a.test?.worth ?? -1));
}

function nextUnitOf({ channel, findings, tests }: Assessed, standard: StandardOfProof): NextUnit | undefined {
  const { marginal, breakEven, benchmark, rowShift, unreadMarginal } = channel;
  if (unreadMarginal) refuse(unreadMarginal);
  if (!marginal) return undefined;
  const pays = probability(marginal, breakEven);
  const tipping = tippingPoint(marginal, { ...standard, breakEven }, "direction");
  const verdict = verdictOf({
    confirmed: clearingTest(tests, "marginal") !== undefined,
    unsupported: !(pays > standard.confidence),
    testFailed: failedTest(tests, "marginal") !== undefined,
    overturned: reaches(benchmark, tipping) || (rowShift ?? 0) > tipping,
    priorDriven: findings.priorDriven,
    fragile: tipping <= FRAGILE_UP_TO,
  });
  return { roi: marginal.estimate, probability: pays, tippingPoint: tipping, verdict };
}

/** A plan prices the first unit of a move at `first`, so no action may point the other way from it. */
function groundOf(judgement: Assessed, next: NextUnit | undefined, confidence: number): ActionGround {
  const { verdict, tests, channel, afterTests } = judgement;
  const { breakEven, benchmark } = channel;
  const first = firstUnitOf(afterTests).posterior;
  const loss = lossOf(judgement, confidence);
  if (loss) return first.estimate < breakEven ? loss : "disputed";
  if (tests.some(({ kind, isNatural, finding }) => isNatural && finding === "loses" && !clearingTest(tests, kind)))
    return "naturalLoses";
  if (!isAtLeast(verdict, "resilient")) return "unproven";
  if (clearingTest(tests, "marginal")) return first.estimate > breakEven ? "nextConfirmed" : "disputed";
  if (!afterTests.marginal) return "noMarginal";
  if (next?.verdict !== "resilient" || !(probability(first, breakEven) > confidence)) return "nextUnproven";
  return benchmark && isSound(benchmark) ? "nextSurvives" : "nextUnchecked";
}

function lossOf(judgement: Assessed, confidence: number): ActionGround | undefined {
  const { findings, tests, channel, afterTests } = judgement;
  if (designedTest(tests, "whole", "loses") ?? designedTest(tests, "marginal", "loses")) return "testLoses";
  // An overstatement only strengthens a loss, so no check is needed. A prior can understate, though.
  if (restsOnPrior(judgement)) return undefined;
  if (findings.nextLoses) return "nextLoses";
  const loses = probabilityOfLoss(afterTests.roi.posterior, channel.breakEven) > confidence;
  return loses && !channel.marginal && !findings.confirmed ? "loses" : undefined;
}
