import { type Benchmark, carryBound, strongest } from "../bias/benchmark";
import { type Posterior, normalPosterior, scaled, varianceOf } from "../bias/posterior";
import { curveAt } from "../reading/roi/curve";
import type { Details } from "../reading/roi/details";
import type { MarginalReading, Reading } from "../reading/roi/estimates";
import { type Message, type Refused, attempt, hasCode, isRefused, orRefuse, refuse } from "../refusal";
import type { ChannelFacts } from "./channel-facts";
import { type HurdleTerms, hurdleOf } from "./hurdles";
import type { Readings } from "./sources";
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

/** A marginal ROI over this many times the ROI is more likely in other units than true. */
const MOST_MARGINAL = 3;

export function channelOf(
  facts: ChannelFacts,
  terms: HurdleTerms,
  { isPerThousand, marginalUnits }: Pick<Readings, "isPerThousand" | "marginalUnits">,
): Channel {
  const { name } = facts;
  if (!isRefused(facts.details) && facts.details.unfitted)
    refuse({ code: "regressionDoubt", text: facts.details.unfitted });
  // A regression withholds the error of a channel that is in doubt, and the doubt is the reason to give.
  if (isRefused(facts.details) && hasCode(facts.details.refused, "regressionDoubt")) refuse(facts.details.refused);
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
  const given = facts.marginal ?? details.marginal ?? (details.marginalDoubt && { refused: details.marginalDoubt });
  // A regression with no saturation leaves its marginal ROI empty, and has said why.
  const isStraightLine = facts.isLeastSquares && given && !isRefused(given) && given.kind === "empty";
  const marginal = attempt(() => {
    const scale = marginalUnits === "percent" ? target / 100 : facts.marginal ? readings : scales.details;
    const read = marginalOf(isStraightLine ? undefined : atSpend(given, name, details), posterior, scale, notes);
    const usual = posterior.estimate > 0 ? posterior.estimate : Math.max(hurdle.breakEven, 1);
    if (read && read.estimate > MOST_MARGINAL * usual && !marginalUnits && !facts.isLeastSquares)
      refuse({ code: "marginalImplausible", marginal: read.estimate, roi: posterior.estimate });
    return read;
  });
  if (isRefused(marginal)) notes.push({ code: "marginalUnread", reason: marginal.refused });
  const ownSd = (): number => (reading.reportedSd ?? Math.sqrt(varianceOf(reading.posterior))) * readings;
  return {
    ...hurdle,
    name,
    posterior,
    ...(isRefused(marginal) ? { unreadMarginal: marginal.refused } : { marginal }),
    spend: details.spend,
    ...(details.spend === undefined && details.spendDoubt && { unreadSpend: details.spendDoubt }),
    ...(terms.outcome === "conversions" && { countsConversions: true }),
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

/** A response curve that does not mark today's spend gives its slope at the channel's own. */
function atSpend(
  given: MarginalReading | undefined,
  name: string,
  { spend }: Details,
): Parameters<typeof marginalOf>[0] {
  if (!given || isRefused(given) || given.kind !== "curve") return given;
  if (!spend)
    refuse({ code: "curveWithoutCurrent", channel: name, ...(given.sourceId && { sourceId: given.sourceId }) });
  return { kind: "point", estimate: curveAt(given.curve, spend).slope };
}

/** A marginal ROI that is only a point takes the ROI's distribution, scaled to it. */
function marginalOf(
  given: Exclude<MarginalReading, { kind: "curve" }> | undefined,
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
