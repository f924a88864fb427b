import { type Benchmark, isSound, strongest } from "../bias/benchmark";
import { probability } from "../bias/probability";
import { sum } from "../numerics/moments";
import { type Message, type Refused, attempt, isRefused, refuse } from "../refusal";
import type { Move, Plan } from "../study/plan";
import { type Assessed, type Judgement, type Report, type StandardOfProof, isAssessed } from "./judge";
import { type NetGain, netGainOf } from "./net-gain";
import { type PricedMove, priceMove } from "./plan-returns";
import { pooledBenchmark, reaches } from "./pooled-benchmark";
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
  /** With no bias, the chance of a loss is above the confidence. */
  loses: boolean;
  /** The benchmarks of the channels that receive money, by their shares of what that money returns. */
  benchmark?: Benchmark;
  isOverturnedByBenchmark: boolean;
  /** Channels that it cuts, whose tests found them so much better than the model says that the plan fails. */
  underrated: string[];
  /** Channels that it changes whose ROI is mostly their prior. */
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

/** Whether a change of budget gains, and how much hidden bias that can absorb. */
export function judgePlan({ channels, standard }: Pick<Report, "channels" | "standard">, plan: Plan): PlanJudgement {
  const moves = new Map(plan.moves.map((move) => [move.channel, move]));
  const lines = channels.flatMap((judgement): PlanLine[] => {
    const move = moves.get(judgement.channel.name);
    return move?.change ? [{ ...move, judgement, price: attempt(() => priceOf(move, judgement)) }] : [];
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

function priceOf(move: Move, judgement: Judgement): PricedMove {
  if (isAssessed(judgement)) return priceMove(move, judgement.channel);
  return refuse({ code: "channelNotAssessable", channel: move.channel, because: judgement.channel.refused });
}

function assessPlan(lines: PricedLine[], standard: StandardOfProof): AssessedPlan {
  const raised = lines.filter(({ change }) => change > 0);
  const exposure = sum(raised.map(returnOf));
  const terms = lines.map(({ price }) => price.term);
  const offset = sum(lines.map(({ price }) => price.gain - price.term.weight * price.term.posterior.estimate));
  const gain = netGainOf(terms, offset, exposure, standard);
  const { tippingPoint } = gain;
  const benchmark =
    tippingPoint === undefined
      ? undefined
      : pooledBenchmark(raised.map((line) => ({ benchmark: benchmarkOf(line), share: returnOf(line) / exposure })));

  const cuts = lines.filter((line) => line.change < 0 && understatement(line) > 0);
  const forgone = sum(cuts.map(understatement));
  const isUndercut = cuts.length > 0 && !(probability(gain.posterior, forgone) > standard.confidence);
  const priorDriven = lines.filter(({ judgement }) => judgement.findings.priorDriven).map(({ channel }) => channel);
  const isOverturnedByBenchmark = tippingPoint !== undefined && reaches(benchmark, tippingPoint);
  return {
    verdict: verdictOf({
      unsupported: !(gain.probability > standard.confidence),
      testFailed: isUndercut,
      overturned: isOverturnedByBenchmark,
      priorDriven: priorDriven.length > 0,
      fragile: tippingPoint !== undefined && tippingPoint <= FRAGILE_UP_TO,
    }),
    checkedAgainst: isUndercut ? "experiment" : benchmark && isSound(benchmark) ? "benchmark" : "nothing",
    gain,
    loses: 1 - gain.probability > standard.confidence,
    benchmark,
    isOverturnedByBenchmark,
    underrated: isUndercut ? cuts.map(({ channel }) => channel) : [],
    priorDriven,
  };
}

/** What the money that changes brings in, in money. */
function returnOf({ change, price, judgement }: PricedLine): number {
  return Math.abs((change * price.roi) / judgement.channel.breakEven);
}

/** Where the model has no marginal ROI, a marginal test that loses has set no gap yet: it sets one against the plan's return. */
function benchmarkOf({ judgement, price }: PricedLine): Benchmark | undefined {
  const gaps = judgement.tests
    .filter(({ finding, modelRoi, roi }) => finding === "loses" && modelRoi === undefined && roi < price.roi)
    .map(({ roi }): Benchmark => ({
      name: "",
      k: 1,
      bias: (price.roi - roi) / Math.abs(price.roi),
      gapIn: "own test",
    }));
  return strongest([judgement.channel.benchmark, ...gaps]);
}

/** How much more a cut would cost if the channel's tests, where they are clearly above the model, are right. */
function understatement(line: PricedLine): number {
  const { change, price, judgement } = line;
  const costs = judgement.tests.map(({ kind, standing, finding, gap, roi, modelRoi }) => {
    if (kind === "whole") return standing === "above" && gap ? -gap.value * returnOf(line) : 0;
    const isHigher = standing === "above" || (modelRoi === undefined && finding === "clears");
    return isHigher ? (-change * (roi - price.roi)) / judgement.channel.breakEven : 0;
  });
  return Math.max(0, ...costs);
}
