import { fittedPosterior, normalPosterior } from "../../bias/posterior";
import type { Posterior } from "../../bias/posterior";
import { equalTailed } from "../../bias/shortest-interval";
import {
  type Interval,
  checkInside,
  checkSd,
  curveFromMean,
  curveFromMedian,
  lognormalCurve,
} from "../../bias/skewed-curve";
import { normalQuantile } from "../../numerics/distributions";
import { type Message, type Refused, refuse } from "../../refusal";
import type { ReadingAccount, ReadingChoices } from "./account";
import type { Curve } from "./curve";
import type { Units } from "./quantities";

/** One figure as the table gave it. A cost is held inverted, as 1 / CPA, until its target is known. */
export interface Reading {
  posterior: Posterior;
  /** The sd that the table reported, even when an interval was used instead. */
  reportedSd?: number;
  levelAssumed?: boolean;
  /** Its estimate is a 0 that may stand for an empty cell. */
  mayBeBlank?: boolean;
  notes: Message[];
}

/** A marginal ROI with its own uncertainty, or only a point. "empty" is a blank where other channels have one. */
export type MarginalReading =
  | Posterior
  | { kind: "point"; estimate: number }
  | { kind: "empty" }
  /** Its slope at the channel's spend, which another table gives. */
  | { kind: "curve"; curve: Curve; sourceId?: string }
  | Refused;

export interface ChannelReading {
  name: string;
  /** Another name that it answers to. */
  stem?: string;
  reading: Reading | Refused;
  /** The model's own figure, where the reading may be refused or centred on another. A cost is inverted here too. */
  own?: number;
  marginal?: MarginalReading;
}

/** What a layout makes of a table. */
export interface Estimates {
  channels: ChannelReading[];
  /** Undefined when nothing says, so that the figures are taken for ROIs unless something casts doubt on it. */
  measure?: "roi" | "cost" | "coefficient";
  units: Units;
  /** A header or a name that speaks of costs, beside figures that were not read as costs. */
  costName?: string;
  /** The table itself shows whether its ROIs count conversions, and not revenue. */
  countsConversions?: boolean;
  /** The tool writes ROIs and costs under the same header. */
  mayBeEither?: boolean;
  tool?: string;
  /** They hold for every channel. */
  notes: Message[];
}

export interface ReadingContext {
  choices: ReadingChoices;
  account: ReadingAccount;
}

/** The figures that a table gives for one channel. */
export interface Summary {
  mean?: number;
  median?: number;
  sd?: number;
  low?: number;
  high?: number;
}

export interface SummaryTerms {
  /** As the table, the user or the tool gives it. */
  level?: number;
  /** For an interval of unknown level with no sd beside it. */
  fallbackLevel: number;
  isShortest?: boolean;
  isCost: boolean;
  shape: ReadingChoices["shape"];
  /** For a question about an sd that its interval contradicts. */
  columnIds: { sd?: string; interval: string[] };
}

/** Below this, an "ROI" is more likely conversions per unit of spend. */
export const CONVERSIONS_BELOW = 0.2;
/** Half an interval's width, in sds. From a 25% interval to a 99.95% one. */
const ANY_LEVEL = { least: 0.3, most: 3.5 };
/** The sd over the one that a normal with the same interval would have. Few degrees of freedom lower it, and a long tail raises it. */
const SD_RATIO = { least: 0.55, most: 1.5, mostWhenSkewed: 6 };
const SKEWED_FROM = 0.08;

/** An interval of known level is preferred to an sd, because it keeps the skew. */
export function readSummary(given: Summary, terms: SummaryTerms): Reading & { level?: number } {
  const { median, sd, low, high } = given;
  // A best fit that sits on a bound, such as 0, is no centre of its interval.
  const mean = median !== undefined && (given.mean === low || given.mean === high) ? undefined : given.mean;
  const estimate = mean ?? median ?? refuse({ code: "noEstimate" });
  const hasInterval = low !== undefined && high !== undefined;
  if (sd !== undefined && (sd < 0 || !hasInterval)) checkSd(sd);
  if (hasInterval && sd) checkAgreement(estimate, sd, { low, high }, terms);
  if (hasInterval && (terms.level !== undefined || !sd || terms.isCost)) {
    const level = terms.level ?? terms.fallbackLevel;
    // The mean of a cost may lie far out in its tail.
    for (const centre of terms.isCost ? [median ?? estimate] : [median, mean])
      if (centre !== undefined) checkInside(centre, { low, high });
    const stated = { median, low, high, level };
    const shape = terms.isShortest
      ? equalTailed({ mean: terms.isCost && median ? undefined : mean, median }, stated)
      : stated;
    const fit = terms.isCost
      ? fitCost(median ?? (terms.isShortest ? shape.median : undefined) ?? estimate, shape)
      : fitRoi(estimate, shape);
    return { ...fit, level, reportedSd: !terms.isCost && sd ? sd : undefined };
  }
  if (sd === undefined) refuse({ code: "noUncertainty" });
  if (terms.isCost) refuse({ code: "costWithSd" });
  const posterior =
    terms.shape === "lognormal"
      ? fittedPosterior(estimate, lognormalCurve(estimate, sd))
      : normalPosterior(estimate, sd);
  return { posterior, reportedSd: sd, notes: [] };
}

/** A 0 is a blank where it could not be the figure: an sd, both limits, or a centre outside its interval. */
export function withoutBlankZeros({ mean, median, sd, low, high }: Summary): Summary {
  const hasInterval = low ? high !== 0 || low < 0 : Boolean(high);
  const zeroFits = !hasInterval || (Number(low) < 0 && Number(high) > 0);
  const centre = (value: number | undefined, other: number | undefined): number | undefined =>
    value === 0 && (!zeroFits || other) ? undefined : value;
  return {
    mean: centre(mean, median),
    median: centre(median, mean),
    sd: sd || undefined,
    ...(hasInterval ? { low, high } : {}),
  };
}

function checkAgreement(centre: number, sd: number, { low, high }: Omit<Interval, "level">, terms: SummaryTerms): void {
  const reach = (high - low) / 2 / sd;
  const isSkewed = Math.abs((centre - low) / (high - low) - 0.5) > SKEWED_FROM;
  const ratio = terms.level === undefined ? undefined : -normalQuantile((1 - terms.level) / 2) / reach;
  const agrees =
    ratio === undefined
      ? reach >= ANY_LEVEL.least && reach <= ANY_LEVEL.most && low <= centre && centre <= high
      : ratio >= SD_RATIO.least && ratio <= (isSkewed ? SD_RATIO.mostWhenSkewed : SD_RATIO.most);
  // Limits that are out of order have a refusal of their own.
  if (!agrees && (low < high || ratio === undefined))
    refuse({ code: "sdAgainstInterval", sd, low, high, ids: terms.columnIds });
}

type Shape = Interval & { median?: number };

function fitRoi(estimate: number, { median, ...interval }: Shape): Reading {
  const curve = median === undefined ? curveFromMean(estimate, interval) : curveFromMedian(median, interval);
  return { posterior: fittedPosterior(estimate, curve), notes: [] };
}

/** A median and the limits invert exactly. A mean lies above the median of a cost, so taking it for one is cautious. */
function fitCost(centre: number, { median, low, high, level }: Shape): Reading {
  if (!(low > 0)) refuse({ code: "costLimitNotPositive" });
  const reading = fitRoi(1 / centre, { median: median && 1 / median, low: 1 / high, high: 1 / low, level });
  return median === undefined ? { ...reading, notes: [{ code: "meanCostInverted" }] } : reading;
}
