import { fittedPosterior, normalPosterior } from "../../bias/posterior";
import {
  type Interval,
  checkInside,
  checkSd,
  curveFromMean,
  curveFromMedian,
  lognormalCurve,
} from "../../bias/skewed-curve";
import { refuse } from "../../refusal";
import type { Choices } from "./account";
import type { Reading } from "./layout";

/** The figures that a table gives for one channel. */
export interface Summary {
  mean?: number;
  median?: number;
  sd?: number;
  low?: number;
  high?: number;
}

export interface SummaryTerms {
  level?: number;
  levelAssumed: boolean;
  isCost: boolean;
  shape: Choices["shape"];
  blanksMayBeZero: boolean;
}

export const LEVEL_NEEDED =
  "The table does not say the level of its interval. Put it in the headers, as in Lower 90%, or type 90 in the pane, or give 0.9 as VERDICTS' level argument.";

/** An interval of known level is preferred to an sd, because it keeps the skew. */
export function readSummary(given: Summary, terms: SummaryTerms): Reading {
  const { mean, median, sd, low, high } = terms.blanksMayBeZero ? withoutBlankZeros(given) : given;
  const estimate = mean ?? median ?? refuse("It has no estimate. Fill in its ROI.");
  const hasInterval = low !== undefined && high !== undefined;
  if (hasInterval && terms.level !== undefined) {
    const interval: Interval = { low, high, level: terms.level };
    for (const centre of terms.isCost ? [median ?? estimate] : [median, mean])
      if (centre !== undefined) checkInside(centre, interval);
    const fit = terms.isCost ? fitCost({ estimate, median }, interval) : fitRoi({ estimate, median }, interval);
    return {
      ...fit,
      reportedSd: !terms.isCost && sd !== undefined && sd > 0 ? sd : undefined,
      levelAssumed: terms.levelAssumed,
    };
  }
  if (sd === undefined)
    refuse(
      hasInterval
        ? LEVEL_NEEDED
        : "It has no sd and no complete interval, so its uncertainty is unknown. Fill in one of them.",
    );
  if (terms.isCost)
    refuse(
      "A mean cost with an sd cannot be turned into an ROI. Give CPA draws, or a median with an interval and its level.",
    );
  checkSd(sd);
  const posterior =
    terms.shape === "lognormal"
      ? fittedPosterior(estimate, lognormalCurve(estimate, sd))
      : normalPosterior(estimate, sd);
  return { posterior, reportedSd: sd, notes: [] };
}

interface Centre {
  estimate: number;
  median?: number;
}

function fitRoi({ estimate, median }: Centre, interval: Interval): Reading {
  const curve = median === undefined ? curveFromMean(estimate, interval) : curveFromMedian(median, interval);
  return { posterior: fittedPosterior(estimate, curve), notes: [] };
}

/** A median and the limits invert exactly. A mean does not, so it is used only when there is no median. */
function fitCost({ estimate, median }: Centre, { low, high, level }: Interval): Reading {
  if (!(low > 0))
    refuse(
      "Its cost's lower limit is not above 0, so it cannot be turned into an ROI. Check the interval, or give CPA draws.",
    );
  const inverted: Centre = { estimate: 1 / (median ?? estimate), median: median && 1 / median };
  const reading = fitRoi(inverted, { low: 1 / high, high: 1 / low, level });
  return median === undefined
    ? { ...reading, notes: ["A mean cost inverts only roughly; a median or draws would be exact."] }
    : reading;
}

/** A 0 is a blank where it could not be the figure: an sd, both limits, or a centre outside its interval. */
function withoutBlankZeros({ mean, median, sd, low, high }: Summary): Summary {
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
