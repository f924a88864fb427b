import { gainCurve } from "../../src/decisions/net-gain";
import type { AssessedPlan, PlanJudgement } from "../../src/decisions/plan";
import { isRefused } from "../../src/refusal";
import { axisEnd } from "../../src/reporting/channel-detail";
import { totalSentence } from "../../src/reporting/decisions/allocation";
import { gainHeadline, methodNotes, planCautions, planExplanation } from "../../src/reporting/decisions/plan";
import type { Ranged } from "../charts/plot";
import type { Standing } from "../verdicts/analysis";

/** The chance of a gain as the channels that receive money are more and more overstated. */
export interface GainCurve {
  sizes: number[];
  chances: number[];
  tippingPoint: number;
  confidence: number;
  /** The error that those channels' checks show. */
  check?: number;
}

export interface PlanOutcome extends Standing {
  headline: string;
  gain: Ranged;
  /** Absent for a plan that no overstatement can undo, or that fails with none at all. */
  curve?: GainCurve;
}

/** All that the plan view shows of a plan, without the draws behind it. */
export interface PlanPicture {
  sentence: string;
  /** Absent when some move could not be priced. */
  outcome?: PlanOutcome;
  lines: { channel: string; change: number; share?: number; gain?: number }[];
  change: number;
  /** What that does to the total, in words. */
  total: string;
  cautions: string[];
  notes: string[];
}

const MOST_STEPS = 50;

export function pictureOfPlan(plan: PlanJudgement, currency?: string, hasCurve: boolean = true): PlanPicture {
  return {
    sentence: planExplanation(plan, currency),
    outcome: isRefused(plan.outcome) ? undefined : outcomeOf(plan.outcome, plan, currency, hasCurve),
    lines: plan.lines.map(({ channel, change, current, price }) => ({
      channel,
      change,
      share: current ? change / current : undefined,
      gain: isRefused(price) ? undefined : price.gain,
    })),
    change: plan.change,
    total: totalSentence(plan, currency),
    cautions: planCautions(plan),
    notes: methodNotes(plan, "pane"),
  };
}

function outcomeOf(
  outcome: AssessedPlan,
  { standard }: PlanJudgement,
  currency: string | undefined,
  hasCurve: boolean,
): PlanOutcome {
  const { verdict, checkedAgainst, gain } = outcome;
  return {
    headline: gainHeadline(outcome, currency),
    verdict,
    checkedAgainst,
    loses: outcome.loses,
    gain: { estimate: gain.posterior.estimate, low: gain.low, high: gain.high },
    curve: verdict === "not supported" || !hasCurve ? undefined : curveOf(outcome, standard),
  };
}

function curveOf(outcome: AssessedPlan, { confidence, heldSpread }: PlanJudgement["standard"]): GainCurve | undefined {
  const { gain, checkedAgainst, isOverturnedByBenchmark } = outcome;
  const { tippingPoint } = gain;
  if (tippingPoint === undefined || tippingPoint === 1) return undefined;
  // A check that is no pass must not be drawn as one.
  const benchmark = checkedAgainst === "benchmark" || isOverturnedByBenchmark ? outcome.benchmark : undefined;
  const end = axisEnd({ direction: tippingPoint * 1.3, spread: 0 }, benchmark);
  const steps = Math.min(MOST_STEPS, Math.round(end * (end <= 0.5 ? 100 : 50)));
  const sizes = Array.from({ length: steps + 1 }, (_, i) => (end * i) / steps);
  const check = typeof benchmark?.bias === "number" ? benchmark.bias : undefined;
  return { sizes, chances: gainCurve(gain, heldSpread, sizes), tippingPoint, confidence, check };
}
