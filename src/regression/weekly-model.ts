import { normalQuantile } from "../numerics/distributions";
import { tQuantile } from "../numerics/t-and-beta";
import { sum } from "../numerics/moments";
import { dot } from "../numerics/vectors";
import { type Message, type Refused, checkComputable, isRefused } from "../refusal";
import { lagOneCorrelation, periodsOf, serialErrors } from "./autocorrelation";
import { fitCarryovers } from "./carryover";
import { NO_TERMS, type Regressor } from "./design";
import { type Factored, type Factorisation, checkHasError, factorise } from "./factorisation";
import { type FixedEffects, fixedEffects } from "./fixed-effects";
import { perSize } from "./market-sizes";
import { refitter } from "./ols";
import type { Estimate } from "./omitted-variable";
import { responseOf } from "./response";
import { type RowShift, rowShifts } from "./row-shift";
import { varianceOfSum } from "./serial-noise";
import { type WeeklyData, inCompleteRows, marketBounds } from "./weekly-data";
import { type WeeklyDesign, weeklyDesign } from "./weekly-design";

/** A channel's ROI by plain OLS. */
export interface OlsRoi {
  /** With its classical error, which RV and every bound use. */
  roi: Estimate;
  /** ROI per unit of the coefficient. */
  scale: number;
  /** The return on 1% more spend. Absent with no saturation, since a straight line cannot show returns diminishing. */
  marginalRoi?: number;
}

export interface ChannelEstimate extends OlsRoi {
  /** The error to judge the ROI by. It allows for autocorrelation, and for the carryovers' having been fitted. */
  se: number;
  rowShift?: RowShift;
}

export interface FittedChannel<Fit extends OlsRoi = ChannelEstimate> {
  name: string;
  spend: number;
  carryover: number;
  isCarryoverFitted: boolean;
  fit: Fit | Refused;
  /** An open question that could make its verdict worse. It gets none until that is answered. */
  doubt?: Message;
}

/** All that benchmarks need. Plain data, so it can cross to and from a worker. */
export interface WeeklyRegression<Fit extends OlsRoi = OlsRoi> {
  channels: FittedChannel<Fit>[];
  df: number;
  /** The names of the controls that the others span. */
  redundant: string[];
  /** With every carryover filled in. */
  data: WeeklyData;
  design: WeeklyDesign;
  factorisation: Factorisation;
}

export interface WeeklyModel extends WeeklyRegression<ChannelEstimate> {
  /** Of the residuals, at a lag of one date. Undefined without a date. */
  autocorrelation?: number;
  /** For each row used, the outcome minus its fitted value, per size as in the design. */
  residuals: Float64Array;
}

/** Under this many degrees of freedom the error is itself uncertain, and is widened to give t's 90% interval. */
export const FEW_DF = 20;
/** Undated rows follow on from each other when residuals are this correlated, and it widens an error by this much. */
const IN_SEQUENCE = { correlation: 0.3, t: 3, widening: 1.25 };
const CARRYOVER_STEP = 1e-4;
const Z90 = normalQuantile(0.95);

/** One regression of the outcome on all channels and controls, factored once for every benchmark. */
export function regressWeekly(data: WeeklyData): WeeklyRegression {
  return solve(data).regression;
}

/** The regression, with what a verdict on its own ROIs needs: honest errors, and whether a few rows decide them. */
export function fitWeekly(data: WeeklyData): WeeklyModel {
  const { regression, factored, effects } = solve(data);
  const { design } = regression;
  const { residuals } = factored.vectors;
  const periods = design.dates && periodsOf(design.dates);
  const slopes = carryoverSlopes(regression);
  const widened =
    slopes.length > 0 ? factorise({ ...design, regressors: [...design.regressors, ...slopes] }, effects) : factored;
  const hasRoom = widened.factorisation.df >= 1;
  const { factorisation, vectors } = hasRoom ? widened : factored;
  const errorOf = periods && serialErrors({ ...vectors, df: factorisation.df }, periods, design.markets);
  const allowance = factorisation.df < FEW_DF ? tQuantile(0.95, factorisation.df) / Z90 : 1;
  const shiftOf = rowShifts(design, factored, effects, design.markets && periods);
  const correlation = lagOneCorrelation(residuals, design.markets);

  const channels = regression.channels.map((channel, i): FittedChannel => {
    const { fit } = channel;
    if (isRefused(fit)) return { ...channel, fit };
    const column = design.channels[i];
    const weights = vectors.influence(column);
    const serial = errorOf ? errorOf(weights) * factorisation.units[column] * fit.scale : 0;
    const se = allowance * Math.max(fit.roi.se, serial);
    checkComputable(se);
    let { doubt } = channel;
    if (!hasRoom) doubt ??= { code: "tooFewRowsForCarryover" };
    if (!periods && isInSequence(weights, correlation)) doubt ??= { code: "undatedSeries", correlation };
    return { ...channel, doubt, fit: { ...fit, se, rowShift: shiftOf(column) } };
  });
  return {
    ...regression,
    channels,
    autocorrelation: periods && correlation,
    residuals: residuals.map((residual) => residual * factored.vectors.outcomeScale),
  };
}

export function notIdentified({ name, values }: Regressor): Message {
  return { code: "notIdentified", channel: name, isConstant: values.every((value) => value === values[0]) };
}

function solve(given: WeeklyData): { regression: WeeklyRegression; factored: Factored; effects: FixedEffects } {
  const start = weeklyDesign(given);
  const effects = fixedEffects(start.categories, given.complete.length);
  const carryovers = fitCarryovers(given, start, effects);
  const data = { ...given, channels: given.channels.map((channel, i) => ({ ...channel, carryover: carryovers[i] })) };
  const design = given.date ? weeklyDesign(data) : start;
  const factored = factorise(design, effects);
  const { factorisation } = factored;
  checkHasError(design, factorisation);
  const { df, duals, redundantCategories } = factorisation;

  const whole = refitter(design, factorisation)(NO_TERMS);
  const channels = given.channels.map(
    ({ name, values, carryover, halfSaturation, doubt }, i): FittedChannel<OlsRoi> => {
      const { spend, response, marginal } = design.totals[i];
      const isCarryoverFitted = carryover === undefined && given.date !== undefined;
      const channel = { name, spend, carryover: carryovers[i], isCarryoverFitted, doubt: doubt ?? given.doubt };
      const coefficient = whole.coefficient(i);
      if (!coefficient)
        return { ...channel, fit: { refused: notIdentified({ name, values: inCompleteRows(data, values) }) } };
      if (!(spend > 0)) return { ...channel, fit: { refused: { code: "spendNotPositive", channel: name, spend } } };
      if (!(response > 0)) return { ...channel, fit: { refused: { code: "activityNotPositive", channel: name } } };
      const scale = response / spend;
      const roi = { estimate: coefficient.estimate * scale, se: coefficient.se * scale, df };
      checkComputable(roi.estimate / roi.se);
      const marginalRoi = halfSaturation === undefined ? undefined : roi.estimate * (marginal / response);
      return { ...channel, fit: { roi, scale, marginalRoi } };
    },
  );
  const dropped = design.controls.filter((columns) => columns.every((j) => !duals[j]));
  const redundant = [...new Set([...dropped.map(([j]) => design.regressors[j].name), ...redundantCategories])];
  return { regression: { channels, df, redundant, data, design, factorisation }, factored, effects };
}

/**
 * For each fitted carryover, how its channel's regressor changes with it, at an unchanged total. The errors of a
 * regression that includes these columns allow for the fitting.
 */
function carryoverSlopes({ channels, data, design }: WeeklyRegression): Regressor[] {
  const bounds = marketBounds(data.market?.codes, data.outcome.values.length);
  return channels.flatMap(({ name, carryover, isCarryoverFitted, fit }, i) => {
    if (!isCarryoverFitted || isRefused(fit)) return [];
    const before = design.regressors[design.channels[i]].values;
    const moved = { ...data.channels[i], carryover: carryover + CARRYOVER_STEP };
    const after = inCompleteRows(data, responseOf(moved, bounds));
    const ratio = design.totals[i].response / sum(after);
    return [{ name, values: perSize(after, design.sizes).map((value, row) => value * ratio - before[row]) }];
  });
}

function isInSequence(weights: Float64Array, correlation: number): boolean {
  return (
    correlation > Math.max(IN_SEQUENCE.correlation, IN_SEQUENCE.t / Math.sqrt(weights.length)) &&
    varianceOfSum(weights, correlation) > IN_SEQUENCE.widening ** 2 * dot(weights, weights)
  );
}
