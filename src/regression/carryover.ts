import { invert, replaceColumn, solveWithout } from "../numerics/inverse";
import { dot, dots } from "../numerics/vectors";
import { refuse } from "../refusal";
import { withinEffects } from "./factorisation";
import { type FixedEffects, fixedEffects } from "./fixed-effects";
import { perSize } from "./market-sizes";
import { responseOf } from "./response";
import { LEAST_LEFT, type Triangle, fitSerialNoise, whitenedProducts, whitener } from "./serial-noise";
import { type WeeklyData, inCompleteRows, marketBounds } from "./weekly-data";
import type { WeeklyDesign } from "./weekly-design";

/** The most that is taken to remain after a week. Slower than this, an effect cannot be told from a drift in sales. */
const MOST_A_WEEK = 0.8;
/** Round figures, so that a fitted one can be typed in. Daily rows need the fine steps at the top. */
const STEPS = [...Array.from({ length: 17 }, (_, i) => i / 20), 0.84, 0.87, 0.9, 0.92, 0.94, 0.95, 0.96, 0.97];
/** Each fitted channel is tried against every cell. Past this product, the search would keep Excel waiting. */
const MOST_SEARCHED = 60_000_000;
const MOST_ROUNDS = 6;
const LEAST_OWN_SHARE = 0.01;
/** The 95% point of chi-squared with one degree of freedom. */
const ALLOWED_DEVIANCE = 3.84;

/**
 * The carryovers that are tried for rows `step` days apart.
 *
 * @example carryoverGrid(7) // 0, 0.05, ... 0.8. For months it ends at 0.4, and for days at 0.97
 */
export function carryoverGrid(step: number): number[] {
  const most = MOST_A_WEEK ** (step / 7);
  const distances = STEPS.map((carryover) => Math.abs(carryover - most));
  return STEPS.slice(0, distances.indexOf(Math.min(...distances)) + 1);
}

/**
 * Each channel's carryover: as given, or else the one on the grid that explains most of the outcome through a positive
 * effect. Channels take turns until none moves. The fit is whitened, or slow noise would be taken for carryover.
 */
export function fitCarryovers(data: WeeklyData, design: WeeklyDesign, effects: FixedEffects): number[] {
  const carryovers = data.channels.map(({ carryover = 0 }) => carryover);
  const free = data.channels.flatMap(({ carryover }, channel) => (carryover === undefined ? [channel] : []));
  if (!data.date || free.length === 0) return carryovers;
  const cells = data.date.values.length * (data.channels.length + data.controls.length);
  const most = Math.floor(MOST_SEARCHED / cells);
  if (free.length > most) refuse({ code: "tooManyCarryovers", count: free.length, most });
  const grid = carryoverGrid(data.date.step);
  const search = carryoverSearch(data, design, effects);
  // Channels that move as one must not be told apart by giving them different carryovers.
  const distinct = free.filter((channel) => search.ownShares[channel] > LEAST_OWN_SHARE);
  const landmarks = [0.25, 0.5, 0.75, 1].map((part) => Math.round(part * (grid.length - 1)));
  let [hasMoved, isNoiseNew] = [true, true];
  for (let round = 0; hasMoved && round < MOST_ROUNDS; round++) {
    hasMoved = false;
    if (round > 0 && isNoiseNew) isNoiseNew = search.refitNoise();
    for (const channel of distinct) {
      const trial = search.trialsOf(channel);
      const shares: number[] = [];
      const shareAt = (i: number): number => (i in grid ? (shares[i] ??= trial(grid[i])) : -1);
      const best = (indexes: number[]): number => indexes.reduce((a, b) => (shareAt(b) > shareAt(a) ? b : a));
      const current = grid.indexOf(carryovers[channel]);
      // The fit is smooth in the carryover: a few points find the right hill, and single steps climb it.
      let top = best([0, current, ...(isNoiseNew ? landmarks : [])]);
      for (let next; (next = best([top, top - 1, top + 1])) !== top;) top = next;
      if (top === current) continue;
      search.adopt(channel, (carryovers[channel] = grid[top]));
      hasMoved = true;
    }
  }
  return carryovers;
}

/** The carryovers of one channel that a likelihood-ratio test at 5% does not reject, the others staying as they are. */
export function allowedCarryovers(data: WeeklyData, design: WeeklyDesign, channel: number): number[] {
  if (!data.date) return [];
  const effects = fixedEffects(design.categories, data.complete.length);
  const search = carryoverSearch(data, design, effects);
  const grid = carryoverGrid(data.date.step);
  const shares = grid.map(search.trialsOf(channel));
  const df = data.complete.length - effects.rank - design.regressors.length;
  const least = 1 - Math.max(...shares);
  return grid.filter((_, i) => 1 - shares[i] <= least * Math.exp(ALLOWED_DEVIANCE / Math.max(df, 1)));
}

interface CarryoverSearch {
  /** By channel, the share of its variation that the other columns leave, at the carryovers that the search began with. */
  ownShares: number[];
  /** Returns whether the noise turned out to differ from the last fit. */
  refitNoise(): boolean;
  /** For any carryover, the share of the outcome's remaining variance that the channel explains by a positive effect. */
  trialsOf(channel: number): (carryover: number) => number;
  adopt(channel: number, carryover: number): void;
}

/** The columns are factored once for each fit of the noise, so a trial costs one pass over the rows. */
function carryoverSearch(data: WeeklyData, design: WeeklyDesign, effects: FixedEffects): CarryoverSearch {
  const allBounds = marketBounds(data.market?.codes, data.outcome.values.length);
  const bounds = marketBounds(design.markets, data.complete.length);
  const columns = [...design.regressors, design.outcome].map(({ values }) => withinEffects(values, effects));
  const outcome = columns.length - 1;
  const columnAt = (channel: number, carryover: number): Float64Array =>
    withinEffects(
      perSize(inCompleteRows(data, responseOf({ ...data.channels[channel], carryover }, allBounds)), design.sizes),
      effects,
    );
  let rho = 0;
  let products: Triangle = [];
  let inverse: Float64Array[] = [];
  const refitNoise = (): boolean => {
    const [productsAt, before] = [whitenedProducts(columns, bounds), rho];
    rho = fitSerialNoise(productsAt, bounds).rho;
    products = productsAt(rho);
    inverse = invert(products.slice(0, outcome), LEAST_LEFT);
    return rho !== before;
  };
  refitNoise();
  return {
    ownShares: ownShares(products.slice(0, -1), design.channels),
    refitNoise,
    trialsOf(channel) {
      const j = design.channels[channel];
      const withOutcome = products[outcome].subarray(0, outcome);
      const coefficients = solveWithout(inverse, j, withOutcome);
      const unexplained = products[outcome][outcome] - dot(withOutcome, coefficients);
      return (carryover) => {
        const column = columnAt(channel, carryover);
        const whitened = whitener(column, bounds, rho);
        const withAll = dots(whitened, columns);
        const left = dot(whitened, column) - dot(solveWithout(inverse, j, withAll), withAll);
        const along = withAll[outcome] - dot(coefficients, withAll);
        return along > 0 && left > LEAST_LEFT && unexplained > LEAST_LEFT ? along ** 2 / left / unexplained : 0;
      };
    },
    adopt(channel, carryover) {
      const j = design.channels[channel];
      columns[j] = columnAt(channel, carryover);
      const withAll = dots(whitener(columns[j], bounds, rho), columns);
      products[outcome][j] = withAll[outcome];
      replaceColumn(inverse, j, withAll);
    },
  };
}

/** One over each column's variance inflation factor. A sliver on the diagonal lets exact copies be factored too. */
function ownShares(products: Triangle, columns: number[]): number[] {
  const padded = products.map((row, i) => row.map((value, j) => (i === j ? value + 100 * LEAST_LEFT : value)));
  const inverse = invert(padded, LEAST_LEFT);
  return columns.map((j) => (products[j][j] > 0 ? 1 / (inverse[j][j] * products[j][j]) : 0));
}
