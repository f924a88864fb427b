import { formatDate } from "../format";
import { orthogonalise } from "../numerics/qr";
import { addScaled, dot } from "../numerics/vectors";
import { type Refused, attempt, checkComputable, hasCode, isRefused, orRefuse, refuse } from "../refusal";
import { type Periods, periodsOf, productsByDate, serialErrors } from "./autocorrelation";
import { type Factored, factorise } from "./factorisation";
import { type FixedEffects, fixedEffects } from "./fixed-effects";
import { againstUntouched, panelOf } from "./regional-shock";
import { dateStep, flankRows, marketSeries, spendAround, stretchBetween, summedSeries } from "./spend-series";
import { type WeeklyData, inCompleteRows } from "./weekly-data";
import type { WeeklyRegression } from "./weekly-model";

/** Dates on which, the user says, a channel's spend moved for a reason that had nothing to do with demand. */
export interface SpendEvent {
  channel: string;
  start: number;
  end: number;
  cause: string;
  /** None for all of them. */
  markets: string[];
}

/** The ROI that an event measures, free of hidden bias. */
export interface ShockTest {
  event: SpendEvent;
  /** Whole when the channel was as good as off. Otherwise it measures the return on the spend that moved. */
  kind: "whole" | "marginal";
  /** In spend, as a share of the usual. */
  change: number;
  roi: number;
  se: number;
}

const WHOLE_FALL = 0.8;
const LEAST_CHANGE = 0.15;
/** The usual rule for a weak instrument: an F of 10 on the regressor that it stands in for. */
const LEAST_F = 10;
const FEWEST_PLACEBOS = 5;

/** Each event's result, or why it has none. */
export function testEvents(regression: WeeklyRegression, events: SpendEvent[]): (ShockTest | Refused)[] {
  const { data, design } = regression;
  const periods = periodsOf(design.dates ?? refuse({ code: "shocksNeedDates" }));
  const effects = fixedEffects(design.categories, data.complete.length);
  const fit = { ...factorise(design, effects), effects, periods };
  const panel = events.some(({ markets }) => markets.length > 0) ? panelOf(data) : undefined;
  return events.map((event) =>
    attempt(() => {
      if (events.some((other) => other !== event && overlap(event, other)))
        refuse({ code: "eventsOverlap", channel: event.channel, start: formatDate(event.start) });
      const test = testEvent(regression, fit, event);
      const carryover = regression.channels.find(({ name }) => name === event.channel)?.carryover ?? 0;
      const regional = panel && event.markets.length > 0 && againstUntouched(panel, event, events, carryover);
      return regional ? { ...test, roi: regional.estimate, se: regional.se } : test;
    }),
  );
}

/** Weeks in which spend hardly moved measure nothing. Any other event without a result might have failed, and is refused. */
export function measuredTests(results: (ShockTest | Refused)[]): ShockTest[] {
  return results.filter((each) => !isRefused(each) || !hasCode(each.refused, "spendHardlyMoved")).map(orRefuse);
}

/**
 * Instrumental variables: the event's marker, carried over like the channel, stands in for the channel's stock, with
 * the other regressors as controls. So the ROI is the sales that went missing, over the spend that went missing.
 */
function testEvent(
  { data, design, channels }: WeeklyRegression,
  { factorisation, vectors, effects, periods }: Factored & { effects: FixedEffects; periods: Periods },
  event: SpendEvent,
): ShockTest {
  const channel = channels.findIndex(({ name }) => name === event.channel);
  if (channel < 0) refuse({ code: "eventOfUnknownChannel", channel: event.channel });
  const { carryover, fit } = channels[channel];
  const { roi, scale } = orRefuse(fit);
  const named = { channel: event.channel, start: formatDate(event.start) };
  const isAffected = affectedMarkets(data, event);
  const series = summedSeries(marketSeries(data, channel).filter((_, market) => isAffected[market]));
  const stretch = stretchBetween(series, event.start, event.end) ?? refuse({ code: "eventOutsideData", ...named });
  const { usual, during } = spendAround(series.spend, stretch, flankRows(dateStep(data)));
  const first = periods.dates.findIndex((date) => date >= event.start);
  const length = periods.dates.filter((date) => date >= event.start && date <= event.end).length;
  if (Number.isNaN(usual) || length === 0) refuse({ code: "eventOutsideData", ...named });
  const change = during === usual ? 0 : (during - usual) / Math.abs(usual);

  // What the other regressors leave of the channel's stock, and of the marker.
  const column = design.channels[channel];
  const influence = vectors.influence(column);
  const ownLength = 1 / dot(influence, influence);
  const stock = influence.map((weight) => weight * ownLength);
  const marker = inCompleteRows(data, markerOf(data, event, isAffected, carryover));
  const moved = dot(marker, stock);
  effects.absorb(marker);
  orthogonalise(marker, vectors.basis);
  addScaled(marker, moved, influence);
  const explained = moved ** 2 / dot(marker, marker) / ownLength;
  const isStrong = explained * factorisation.df >= LEAST_F * (1 - explained);
  if (!(Math.abs(change) >= LEAST_CHANGE && isStrong && moved * change > 0))
    refuse({ code: "spendHardlyMoved", ...named, change });

  const weights = marker.map((value) => value / moved);
  const gap = dot(weights, vectors.residuals);
  const residuals = vectors.residuals.slice();
  addScaled(residuals, -gap, stock);
  const analytic = serialErrors({ ...vectors, residuals, df: factorisation.df }, periods, design.markets)(weights);
  const inAffected = Float64Array.from(data.complete, (row) => Number(isAffected[data.market?.codes[row] ?? 0]));
  const placebo =
    placeboSpread(productsByDate(residuals, inAffected, periods), first, length, carryover) / Math.abs(moved);

  const kind = change <= -WHOLE_FALL ? "whole" : "marginal";
  const { response, marginal } = design.totals[channel];
  const ofKind = kind === "whole" ? 1 : marginal / response;
  const toRoi = factorisation.units[column] * scale;
  const result = {
    roi: (roi.estimate + gap * toRoi) * ofKind,
    se: Math.max(analytic, placebo) * toRoi * ofKind,
  };
  checkComputable(result.roi, result.se);
  return { event, kind, change, ...result };
}

function affectedMarkets({ market }: WeeklyData, { markets }: SpendEvent): boolean[] {
  const unknown = markets.find((name) => !market?.labels.includes(name));
  if (unknown !== undefined)
    refuse({ code: "eventOfUnknownMarket", market: unknown, hasMarkets: market !== undefined });
  return (market?.labels ?? [""]).map((label) => markets.length === 0 || markets.includes(label));
}

function markerOf(
  { date, market }: WeeklyData,
  event: SpendEvent,
  isAffected: boolean[],
  carryover: number,
): Float64Array {
  let stock = 0;
  return (date?.values ?? new Float64Array()).map((day, row) => {
    const code = market?.codes[row] ?? 0;
    if (market && code !== market.codes[row - 1]) stock = 0;
    return (stock = carryover * stock + Number(isAffected[code] && day >= event.start && day <= event.end));
  });
}

/** The root mean square of the same carried-over sum of residuals, in every window of that length that misses the event. */
function placeboSpread(residuals: Float64Array, first: number, length: number, carryover: number): number {
  const onward = residuals.slice();
  for (let t = onward.length - 2; t >= 0; t--) onward[t] += carryover * onward[t + 1];
  let [windows, squares, total] = [0, 0, 0];
  for (let last = 0; last < onward.length; last++) {
    total += onward[last] - (onward[last - length] ?? 0);
    const start = last - length + 1;
    if (start >= 0 && Math.abs(start - first) >= length) [windows, squares] = [windows + 1, squares + total ** 2];
  }
  return windows >= FEWEST_PLACEBOS ? Math.sqrt(squares / windows) : 0;
}

function overlap(a: SpendEvent, b: SpendEvent): boolean {
  const shareAMarket =
    a.markets.length === 0 || b.markets.length === 0 || a.markets.some((name) => b.markets.includes(name));
  return a.channel === b.channel && a.start <= b.end && b.start <= a.end && shareAMarket;
}
