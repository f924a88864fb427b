import { formatNumber, quote } from "../format";
import { type Refused, checkComputable } from "../refusal";
import { lagOneCorrelation, neweyWestError, periodsOf } from "./autocorrelation";
import { NO_TERMS } from "./design";
import { type Factorisation, checkHasError, factorise } from "./factorisation";
import { refitter } from "./ols";
import type { Estimate } from "./omitted-variable";
import type { WeeklyData } from "./weekly-data";
import { type WeeklyDesign, weeklyDesign } from "./weekly-design";

export interface ChannelEstimate {
  /** The ROI with its classical error, which RV and every bound use. */
  roi: Estimate;
  /** The error to judge the ROI by: with a date, the larger of the classical and Newey-West errors. */
  se: number;
  /** ROI per unit of the coefficient. */
  scale: number;
}

export interface FittedChannel {
  name: string;
  spend: number;
  fit: ChannelEstimate | Refused;
}

/** Plain data, so it can cross to and from a worker. */
export interface WeeklyModel {
  channels: FittedChannel[];
  df: number;
  /** Of the residuals, at a lag of one date. Undefined without a date. */
  autocorrelation?: number;
  /** The names of the controls that the others span. */
  redundant: string[];
  /** What was skipped or assumed in reading. */
  notes: string[];
  design: WeeklyDesign;
  factorisation: Factorisation;
}

/** One regression of the outcome on all channels and controls, factored once for everything that follows. */
export function fitWeekly(data: WeeklyData): WeeklyModel {
  const design = weeklyDesign(data);
  const { factorisation, vectors } = factorise(design);
  checkHasError(design, factorisation);
  const { df, duals, units, redundantCategories } = factorisation;
  const periods = design.dates && periodsOf(design.dates);

  const channels = refitter(
    design,
    factorisation,
  )(NO_TERMS).channels.map((coefficient, i): FittedChannel => {
    const column = design.channels[i];
    const { name, values } = design.regressors[column];
    const { spend, response } = design.totals[i];
    if (!coefficient) return { name, spend, fit: { refused: notIdentified(name, values) } };
    if (!(spend > 0 && response > 0)) return { name, spend, fit: { refused: noRoi(name, spend, response) } };
    const scale = response / spend;
    const roi = { estimate: coefficient.estimate * scale, se: coefficient.se * scale, df };
    const robust = periods ? neweyWestError(vectors.influence(column), vectors.residuals, periods, df) : 0;
    const se = Math.max(roi.se, robust * units[column] * scale);
    checkComputable(roi.estimate / roi.se, se);
    return { name, spend, fit: { roi, se, scale } };
  });
  const dropped = design.regressors.filter((_, j) => !duals[j] && !design.channels.includes(j));
  return {
    channels,
    df,
    autocorrelation: periods && lagOneCorrelation(vectors.residuals, design.markets),
    redundant: [...new Set([...dropped.map(({ name }) => name), ...redundantCategories])],
    notes: data.notes,
    design,
    factorisation,
  };
}

export function notIdentified(name: string, values: Float64Array): string {
  return values.every((value) => value === values[0])
    ? `The effect of ${quote(name)} is not identified: it is constant in the rows used. Give a period in which it varies.`
    : `The effect of ${quote(name)} is not identified: the other columns span it (they are collinear with it). Leave out the column that repeats it, or merge channels that always move together.`;
}

function noRoi(name: string, spend: number, response: number): string {
  return spend > 0
    ? `${quote(name)} adds up to ${formatNumber(response)}, so it has no ROI. Give its activity as positive amounts, not centred.`
    : `The spend of ${quote(name)} adds up to ${formatNumber(spend)}, so it has no ROI. Give its cost as positive amounts.`;
}
