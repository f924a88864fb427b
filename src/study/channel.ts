import { type Benchmark, carryBound, strongest } from "../bias/benchmark";
import { type Posterior, normalPosterior, scaled, varianceOf } from "../bias/posterior";
import type { Details } from "../reading/roi/details";
import type { MarginalReading, Reading } from "../reading/roi/estimates";
import { type Message, type Refused, attempt, isRefused, refuse } from "../refusal";
import type { Hurdle } from "./hurdles";
import type { Channel, Precision, Prior } from "./study";

/** Everything that the tables and the user say about one channel. */
export interface ChannelInput {
  name: string;
  reading: Reading;
  marginal?: MarginalReading;
  details: Details;
  prior?: Reading | Refused;
  hurdle: Hurdle;
  typedBenchmark?: number;
  /** The figures were costs, and the readings hold their inverses. */
  isCost: boolean;
  /** What turns the readings into ratios, and what does so for the figures among the details. */
  units: { readings: number; details: number };
}

export function channelOf(input: ChannelInput): Channel {
  const { name, reading, details, hurdle, units } = input;
  const notes = [...hurdle.notes, ...reading.notes];
  const target = hurdle.target ?? 1;
  const scale = target * units.readings;
  const posterior = scaled(reading.posterior, scale);
  const unmeasured = details.benchmarks.filter(({ bound }) => bound === undefined).map((benchmark) => benchmark.name);
  if (unmeasured.length > 0) notes.push({ code: "benchmarksWithoutBias", names: [...new Set(unmeasured)] });
  if (details.rowsDropped) notes.push({ code: "regressionDroppedRows", count: details.rowsDropped });
  const marginal = attempt(() =>
    marginalOf(input.marginal ?? details.marginal, posterior, input.marginal ? scale : target * units.details, notes),
  );
  return {
    ...hurdle,
    name,
    posterior,
    ...(isRefused(marginal) ? { unreadMarginal: marginal.refused } : { marginal }),
    spend: details.spend,
    benchmark: strongest([benchmarkOf(details, posterior.estimate / target), typedBenchmarkOf(input.typedBenchmark)]),
    rowShift: details.rowShift,
    shiftRows: details.shiftRows,
    prior: priorOf(input, scale, notes),
    precision: precisionOf(
      details,
      target * units.details,
      () => (reading.reportedSd ?? Math.sqrt(varianceOf(reading.posterior))) * scale,
    ),
    levelAssumed: reading.levelAssumed,
    notes: isRefused(marginal) ? [...notes, { code: "marginalUnread", reason: marginal.refused }] : notes,
  };
}

/** A marginal ROI that is only a point takes the ROI's distribution, scaled to it. */
function marginalOf(
  given: MarginalReading | undefined,
  roi: Posterior,
  scale: number,
  notes: Message[],
): Posterior | undefined {
  if (!given) return undefined;
  if (isRefused(given)) refuse(given.refused);
  if (given.kind === "empty") {
    notes.push({ code: "marginalEmpty" });
    return undefined;
  }
  if (given.kind !== "point") return scaled(given, scale);
  const estimate = given.estimate * scale;
  const ratio = estimate / roi.estimate;
  if (ratio > 0 && Number.isFinite(ratio)) return scaled(roi, ratio);
  // No scaling turns an ROI into a figure of the other sign, or into 0, so that keeps the ROI's own spread.
  return normalPosterior(estimate, Math.sqrt(varianceOf(roi)));
}

function benchmarkOf({ benchmarks }: Details, estimate: number): Benchmark | undefined {
  return strongest(
    benchmarks.map(
      ({ bound, ...stated }) =>
        bound && { ...stated, ...(bound === "unbounded" ? { bias: bound } : carryBound(bound, estimate)) },
    ),
  );
}

function typedBenchmarkOf(bias: number | undefined): Benchmark | undefined {
  if (bias === undefined) return undefined;
  return bias >= 0 ? { name: "your benchmark", k: 1, bias } : refuse({ code: "typedBenchmarkUnusable" });
}

/** A prior that was given but cannot be used might have shown the channel to be prior-driven. */
function priorOf(
  { prior, details, isCost, hurdle, units }: ChannelInput,
  scale: number,
  notes: Message[],
): Channel["prior"] {
  const { priorMean, priorSd } = details;
  if (prior && !isRefused(prior)) return priorFrom(scaled(prior.posterior, scale));
  if (priorSd !== undefined && !isCost) {
    const factor = (hurdle.target ?? 1) * units.details;
    return priorMean === undefined
      ? { variance: (priorSd * factor) ** 2 }
      : priorFrom(scaled(normalPosterior(priorMean, priorSd), factor));
  }
  if (prior || priorSd !== undefined) refuse({ code: "priorUnread", reason: prior?.refused ?? { code: "costWithSd" } });
  if (priorMean !== undefined) notes.push({ code: "priorWithoutSd" });
  return undefined;
}

function priorFrom(distribution: Posterior): Prior {
  return { variance: varianceOf(distribution), distribution };
}

function precisionOf({ df, olsSe }: Details, scale: number, ownSd: () => number): Precision | undefined {
  return df === undefined
    ? undefined
    : { df, se: olsSe === undefined ? ownSd() : olsSe * scale, isOls: olsSe !== undefined };
}
