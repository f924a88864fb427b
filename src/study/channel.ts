import { type Benchmark, carryBound, strongest } from "../bias/benchmark";
import { type Posterior, normalPosterior, scaled, varianceOf } from "../bias/posterior";
import type { Details } from "../reading/roi/details";
import type { MarginalReading, Reading } from "../reading/roi/estimates";
import { type Message, type Refused, attempt, isRefused, orRefuse, refuse } from "../refusal";
import type { ChannelFacts } from "./channel-facts";
import { type HurdleTerms, hurdleOf } from "./hurdles";
import type { Channel, Precision, Prior } from "./study";

/** What turns the readings into the channel's ROI, and what does so for the figures among its details. */
interface Scales {
  readings: number;
  details: number;
}

/** The model's own figure on the scale of the channel's ROI, whatever else stands in the way of a verdict. */
export function ownRoiOf(
  { own, reading, hurdles }: ChannelFacts,
  terms: HurdleTerms,
  isPerThousand: boolean,
): number | undefined {
  const figure = own ?? (isRefused(reading) ? undefined : reading.posterior.estimate);
  const hurdle = attempt(() => hurdleOf(hurdles, terms));
  if (figure === undefined || isRefused(hurdle)) return undefined;
  return (figure * (hurdle.target ?? 1)) / (isPerThousand ? 1000 : 1);
}

export function channelOf(facts: ChannelFacts, terms: HurdleTerms, isPerThousand: boolean): Channel {
  const { name } = facts;
  if (!isRefused(facts.details) && facts.details.unfitted)
    refuse({ code: "regressionDoubt", text: facts.details.unfitted });
  const [reading, details] = [orRefuse(facts.reading), orRefuse(facts.details)];
  const hurdle = hurdleOf(facts.hurdles, terms);
  const target = hurdle.target ?? 1;
  const readings = isPerThousand ? target / 1000 : target;
  const scales: Scales = { readings, details: terms.isInPoints ? target / 100 : readings };
  const posterior = scaled(reading.posterior, readings);

  const notes = [...hurdle.notes, ...reading.notes];
  const unmeasured = details.benchmarks.filter(({ bound }) => bound === undefined).map((benchmark) => benchmark.name);
  if (unmeasured.length > 0) notes.push({ code: "benchmarksWithoutBias", names: [...new Set(unmeasured)] });
  if (details.rowsDropped) notes.push({ code: "regressionDroppedRows", count: details.rowsDropped });
  const given = facts.marginal ?? details.marginal;
  // A regression with no saturation leaves its marginal ROI empty, and has said why.
  const isStraightLine = facts.isLeastSquares && given && !isRefused(given) && given.kind === "empty";
  const marginal = attempt(() =>
    marginalOf(isStraightLine ? undefined : given, posterior, facts.marginal ? readings : scales.details, notes),
  );
  if (isRefused(marginal)) notes.push({ code: "marginalUnread", reason: marginal.refused });
  const ownSd = (): number => (reading.reportedSd ?? Math.sqrt(varianceOf(reading.posterior))) * readings;
  return {
    ...hurdle,
    name,
    posterior,
    ...(isRefused(marginal) ? { unreadMarginal: marginal.refused } : { marginal }),
    spend: details.spend,
    benchmark: strongest([
      benchmarkOf(details, posterior.estimate / target),
      ...facts.typedBenchmarks.map(typedBenchmarkOf),
    ]),
    rowShift: details.rowShift,
    shiftRows: details.shiftRows,
    prior:
      priorOf(facts.prior, details, terms.outcome === "cost", scales, notes) ??
      (facts.isLeastSquares ? "none" : undefined),
    precision: precisionOf(details, scales.details, ownSd),
    levelAssumed: reading.levelAssumed,
    notes,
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
  if (given.kind === "empty" || given.kind === "curve") {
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

function typedBenchmarkOf(bias: number): Benchmark {
  return bias >= 0 ? { name: "your benchmark", k: 1, bias } : refuse({ code: "typedBenchmarkUnusable" });
}

/** A prior that was given but cannot be used might have shown the channel to be prior-driven. */
function priorOf(
  prior: Reading | Refused | undefined,
  { priorMean, priorSd }: Details,
  isCost: boolean,
  scales: Scales,
  notes: Message[],
): Prior | undefined {
  if (prior && !isRefused(prior)) return priorFrom(scaled(prior.posterior, scales.readings));
  if (priorSd !== undefined && !isCost) {
    const factor = scales.details;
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
