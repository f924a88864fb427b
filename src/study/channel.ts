import { type Benchmark, carryBound, strongest } from "../bias/benchmark";
import { DEFAULT_DECISION } from "../bias/decision";
import { normalPosterior, scaled, varianceOf } from "../bias/posterior";
import type { Channel, Precision, Prior } from "./study";
import { formatNumber, listOf, quote } from "../format";
import { type Refused, isRefused, refuse } from "../refusal";
import type { Details } from "../reading/roi/details";
import type { Reading } from "../reading/roi/layout";
import { say } from "../reporting/messages/message";

export const TARGET_NEEDED =
  "A cost per acquisition is judged against a target. Give the highest acceptable cost as the break-even.";

/** Everything that the tables say about one channel. */
export interface ChannelInput {
  name: string;
  reading: Reading;
  details: Details;
  prior?: Reading | Refused;
  isCost: boolean;
  /** For channels that have none of their own. */
  breakEven?: number;
}

export function channelOf(input: ChannelInput): Channel {
  const { name, reading, details, isCost } = input;
  const notes = [...reading.notes];
  const hurdle = hurdleOf(input, notes);
  const scale = isCost ? hurdle : 1;
  const posterior = scaled(reading.posterior, scale);
  if (isCost)
    notes.unshift(`Its ROI here is the target cost of ${formatNumber(hurdle)} divided by its cost per acquisition.`);
  const unmeasured = details.benchmarks
    .filter(({ bound }) => bound === undefined)
    .map((benchmark) => quote(benchmark.name));
  if (unmeasured.length > 0)
    notes.push(`No bias is given for ${listOf([...new Set(unmeasured)], 3)}, so that is no test.`);
  return {
    name,
    posterior,
    breakEven: isCost ? 1 : hurdle,
    spend: details.spend,
    benchmark: benchmarkOf(details, posterior.estimate),
    prior: priorOf(input, scale, notes),
    precision: precisionOf(details, () => reading.reportedSd ?? Math.sqrt(varianceOf(posterior))),
    target: isCost ? hurdle : undefined,
    levelAssumed: reading.levelAssumed,
    notes,
  };
}

/** The break-even, or a cost's target. */
function hurdleOf({ details, isCost, breakEven }: ChannelInput, notes: string[]): number {
  if (isCost) {
    if (details.margin !== undefined)
      refuse("A margin sets no target for a cost per acquisition. Remove it, and give the target as the break-even.");
    return (details.breakEven ?? breakEven) || refuse(TARGET_NEEDED);
  }
  if (details.margin === undefined) return details.breakEven ?? breakEven ?? DEFAULT_DECISION.breakEven;
  const fromMargin = 1 / details.margin;
  if (details.breakEven !== undefined && Math.abs(details.breakEven / fromMargin - 1) > 0.01) {
    notes.push("Its break-even and its margin disagree, so the stricter one was used.");
  }
  return Math.max(fromMargin, details.breakEven ?? 0);
}

function benchmarkOf({ benchmarks }: Details, estimate: number): Benchmark | undefined {
  return strongest(
    benchmarks.map(
      ({ bound, ...stated }) =>
        bound && { ...stated, ...(bound === "unbounded" ? { bias: bound } : carryBound(bound, estimate)) },
    ),
  );
}

function priorOf({ prior, details, isCost }: ChannelInput, scale: number, notes: string[]): Channel["prior"] {
  const { priorMean, priorSd } = details;
  if (prior && !isRefused(prior)) return priorFrom(scaled(prior.posterior, scale));
  if (priorSd !== undefined && !isCost)
    return priorMean === undefined ? { variance: priorSd ** 2 } : priorFrom(normalPosterior(priorMean, priorSd));
  if (prior) notes.push(`Its prior could not be read. ${say(prior.refused)}`);
  else if (priorSd !== undefined)
    notes.push("A prior mean and sd of a cost cannot be used; give the prior's draws or its interval.");
  else if (priorMean !== undefined) notes.push("Its prior has a mean but no sd.");
  return undefined;
}

function priorFrom(distribution: Reading["posterior"]): Prior {
  return { variance: varianceOf(distribution), distribution };
}

function precisionOf({ df, olsSe }: Details, ownSd: () => number): Precision | undefined {
  return df === undefined ? undefined : { df, se: olsSe ?? ownSd(), isOls: olsSe !== undefined };
}
