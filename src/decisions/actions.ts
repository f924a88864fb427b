import { isSound } from "../bias/benchmark";
import { probability } from "../bias/probability";
import { tippingPoint } from "../bias/tipping-point";
import { attempt, isRefused, refuse } from "../refusal";
import { clearingTest, failedTest, hasFinding } from "./experiments";
import { type Assessed, type Judgement, type Report, type StandardOfProof, isAssessed } from "./judge";
import { reaches } from "./pooled-benchmark";
import { type TestWorth, testWorthOf } from "./test-worth";
import { FRAGILE_UP_TO, type ReachedVerdict, isAtLeast, verdictOf } from "./verdict";

/** In the order in which a budget meeting wants to hear them. */
export const ACTIONS = ["check input", "reduce", "test", "raise", "keep"] as const;
export type Action = (typeof ACTIONS)[number];

/** The marginal ROI, judged by the verdict rules, with the channel's benchmark and its marginal tests. */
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
    const ground = groundOf(judgement, next);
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

function groundOf({ verdict, findings, tests, channel }: Assessed, next: NextUnit | undefined): ActionGround {
  if (tests.some(({ finding }) => finding === "loses")) return "testLoses";
  // An overstatement only strengthens a loss, so no check is needed. A prior can understate, though.
  if (!findings.priorDriven) {
    if (findings.nextLoses) return "nextLoses";
    const isCleared = hasFinding(tests, "whole", "clears") || hasFinding(tests, "marginal", "clears");
    if (!next && findings.loses && !isCleared) return "loses";
  }
  if (!isAtLeast(verdict, "resilient")) return "unproven";
  if (clearingTest(tests, "marginal")) return "nextConfirmed";
  if (!next) return "noMarginal";
  if (next.verdict !== "resilient") return "nextUnproven";
  return channel.benchmark && isSound(channel.benchmark) ? "nextSurvives" : "nextUnchecked";
}
