import { type Benchmark, isSound } from "../bias/benchmark";
import { sum } from "../numerics/moments";
import { type Message, type Refused, attempt, isRefused, refuse } from "../refusal";
import type { Move, Plan } from "../study/plan";
import { restsOnTests } from "./after-tests";
import {
  type Assessed,
  type Judgement,
  type Report,
  type StandardOfProof,
  assessedOrRefuse,
  restsOnPrior,
} from "./judge";
import { type NetGain, isUndoneBy, netGainOf } from "./net-gain";
import { type PricedMove, priceMove } from "./plan-returns";
import { pooledBenchmark } from "./pooled-benchmark";
import { type CheckedAgainst, FRAGILE_UP_TO, type ReachedVerdict, verdictOf } from "./verdict";

/** One channel's change in spend, with its return or the reason that it has none. */
export interface PlanLine extends Move {
  judgement: Judgement;
  price: PricedMove | Refused;
}

type PricedLine = PlanLine & { judgement: Assessed; price: PricedMove };

export interface AssessedPlan {
  verdict: ReachedVerdict;
  checkedAgainst: CheckedAgainst;
  gain: NetGain;
  /** With no bias, the chance of a loss is above the confidence, and no cut was priced at the most that it could lose. */
  loses: boolean;
  /** The benchmarks of the channels that receive money, by their shares of the exposure. */
  benchmark?: Benchmark;
  isOverturnedByBenchmark: boolean;
  /** Channels that it changes whose return is mostly their prior. */
  priorDriven: string[];
}

export interface PlanJudgement {
  standard: StandardOfProof;
  /** The channels that change, in the model's order. */
  lines: PlanLine[];
  /** In total spend. */
  change: number;
  outcome: AssessedPlan | Refused;
  notes: Message[];
  /** That wrote the model. */
  tool?: string;
}

/** Changes that cancel to within this share of their size leave the total where it was. */
const ROUNDING = 1e-12;

/** A model has seldom seen a channel's spend this far above its own. */
export const FAR_RISE = 0.5;

export function isFarRise({ change, current }: Move): boolean {
  return current !== undefined && change > FAR_RISE * current * (1 + ROUNDING);
}

/** A cut with no curve to price it. Its loss is a ceiling, and the truth may be a gain. */
export function isCutAtWorst({ change, price }: PlanLine): boolean {
  return change < 0 && !isRefused(price) && price.basis === "worst";
}

/** Whether a change of budget gains, and how much hidden bias that can absorb. */
export function judgePlan({ channels, standard }: Pick<Report, "channels" | "standard">, plan: Plan): PlanJudgement {
  const moves = new Map(plan.moves.map((move) => [move.channel, move]));
  const lines = channels.flatMap((judgement): PlanLine[] => {
    const move = moves.get(judgement.channel.name);
    if (!move?.change) return [];
    return [{ ...move, judgement, price: attempt(() => priceMove(move, assessedOrRefuse(judgement))) }];
  });
  if (lines.length === 0) refuse({ code: "planChangesNothing" });
  const change = sum(lines.map((line) => line.change));
  const unpriced = lines.map(({ price }) => price).find(isRefused);
  return {
    standard,
    lines,
    change: Math.abs(change) < ROUNDING * sum(lines.map((line) => Math.abs(line.change))) ? 0 : change,
    outcome: unpriced ?? attempt(() => assessPlan(lines as PricedLine[], standard)),
    notes: plan.notes,
    tool: plan.tool,
  };
}

function assessPlan(lines: PricedLine[], standard: StandardOfProof): AssessedPlan {
  const exposed = lines.filter(({ change, price }) => change > 0 && price.exposure > 0);
  const exposure = sum(exposed.map(({ price }) => price.exposure));
  const terms = lines.map(({ price }) => price.term);
  const offset = sum(lines.map(({ price }) => price.gain - price.term.weight * price.term.posterior.estimate));
  const gain = netGainOf(terms, offset, exposure, standard);
  const benchmark = pooledBenchmark(
    exposed.map(({ judgement, price }) => ({
      benchmark: judgement.channel.benchmark,
      share: price.exposure / exposure,
    })),
  );
  const isOverturnedByBenchmark = isUndoneBy(benchmark, gain);
  const priorDriven = lines
    .filter(({ judgement, price }) => restsOnPrior(judgement, price.figure))
    .map(({ channel }) => channel);
  return {
    verdict: verdictOf({
      unsupported: !(gain.probability > standard.confidence),
      overturned: isOverturnedByBenchmark,
      priorDriven: priorDriven.length > 0,
      fragile: (gain.tippingPoint ?? 1) <= FRAGILE_UP_TO || lines.some(isFarRise),
    }),
    checkedAgainst: checkOf(lines),
    gain,
    loses: 1 - gain.probability > standard.confidence && !lines.some(isCutAtWorst),
    benchmark,
    isOverturnedByBenchmark,
    priorDriven,
  };
}

/** Every channel that receives money needs a test or a sound benchmark. A benchmark says nothing of a cut. */
function checkOf(lines: PricedLine[]): CheckedAgainst {
  const raised = lines.filter(({ change }) => change > 0);
  const judged = raised.length > 0 ? raised : lines;
  const untested = judged.filter(({ price }) => !restsOnTests(price.figure));
  const isBenchmarked = ({ change, judgement: { channel } }: PricedLine): boolean =>
    change > 0 && channel.benchmark !== undefined && isSound(channel.benchmark);
  if (!untested.every(isBenchmarked)) return "nothing";
  return untested.length < judged.length ? "experiment" : "benchmark";
}
