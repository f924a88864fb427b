import { seededRandom } from "../src/numerics/random";
import type { Grid } from "../src/reading/cells";
import { listOf } from "./inputs";

export interface MarketOptions {
  rows?: number;
  /** Days from one row to the next. */
  step?: 1 | 7 | 30;
  regions?: number;
  /** How many times as strongly as Price unmeasured demand moves the budgets, by variance. Above 1, sales too. */
  hidden?: number;
  /** The share of a week's unexplained demand that is still there a week later. Left out, it is drawn. */
  persistence?: number;
  /** For each channel, in place of drawn ones. A carryover is the share that remains after a week. */
  rois?: number[];
  carryovers?: number[];
  /** What the first channel's spend is multiplied by, in a row and a region. */
  shock?: (row: number, region: number) => number;
}

export interface Market {
  data: Grid;
  roles: Grid;
  /** `carryover` is from one row to the next. */
  truth: { name: string; roi: number; carryover: number }[];
}

export const FIRST_DAY = 45_292;
const NAMES = ["Video", "Search", "Outdoor"];
const RUN_IN_DAYS = 280;
/** For one standard deviation of each, as a share of the baseline or of a budget. */
const SALES = { season: 0.08, growth: 0.03, price: 0.025, demand: 0.025, weather: 0.01, noise: 0.015 };
const BUDGET = { season: 0.08, price: 0.1, own: 0.25 };

/**
 * A market whose true ROIs are known. Sales are a baseline that follows the seasons, Price, Weather and unmeasured
 * demand, plus each channel's carried-over spend. Budgets are lognormal, and follow the seasons, Price and demand.
 * Regions differ in size, and share half the variance of each series.
 */
export function simulatedMarket(seed: number, options: MarketOptions = {}): Market {
  const { rows = 156, step = 7, regions = 1, hidden = 0, shock = () => 1 } = options;
  const { uniform, normal } = seededRandom(seed);
  const between = (low: number, high: number): number => low + (high - low) * uniform();
  const runIn = Math.ceil(RUN_IN_DAYS / step);
  const length = runIn + rows;
  const perRow = (weekly: number): number => weekly ** (step / 7);
  const wave = (weekly: number): number[] => {
    const [kept, series] = [perRow(weekly), [normal()]];
    while (series.length < length) series.push(kept * series[series.length - 1] + Math.sqrt(1 - kept ** 2) * normal());
    return series;
  };
  const regional = (weekly: number): number[][] => {
    const national = wave(weekly);
    return regions === 1
      ? [national]
      : listOf(regions, () => wave(weekly).map((own, t) => (own + national[t]) * Math.SQRT1_2));
  };

  const peak = between(0, 365);
  const season = listOf(length, (t) => Math.cos((2 * Math.PI * (t * step - peak)) / 365.25));
  const [demand, price, weather] = [options.persistence ?? between(0, 0.9), 0.6, 0.2].map(regional);
  const channels = NAMES.map((name, i) => ({
    name,
    roi: options.rois?.[i] ?? Math.exp(between(Math.log(0.4), Math.log(5))),
    carryover: perRow(options.carryovers?.[i] ?? Math.max(0, between(-0.2, 0.7))),
    share: between(0.04, 0.1),
    own: regional(between(0, 0.7)),
  }));
  const body = listOf(regions, (region) => {
    const size = 1e6 * Math.exp(regions > 1 ? 0.6 * normal() : 0);
    const stocks = channels.map(({ share }) => share * size);
    return listOf(length, (t) => {
      const [d, p, w] = [demand, price, weather].map((series) => series[region][t]);
      const spends = channels.map(({ share, own }, i) => {
        const pull =
          BUDGET.season * season[t] + BUDGET.price * (Math.sqrt(hidden) * d - p) + BUDGET.own * own[region][t];
        return Math.round(share * size * Math.exp(pull) * (i === 0 && t >= runIn ? shock(t - runIn, region) : 1));
      });
      const lift = SALES.season * season[t] + (SALES.growth * t * step) / 365 - SALES.price * p + SALES.weather * w;
      let sales = size * (1 + lift + SALES.demand * Math.sqrt(Math.max(hidden, 1)) * d + SALES.noise * normal());
      channels.forEach(
        ({ roi, carryover }, i) => (sales += roi * (stocks[i] += (1 - carryover) * (spends[i] - stocks[i]))),
      );
      return [dateOfRow(t - runIn, step), `Region ${region + 1}`, Math.round(sales), ...spends, 20 + p, 12 + 4 * w];
    }).slice(runIn);
  }).flat();
  const roles = [
    ["Date", "date"],
    ["Region", regions > 1 ? "market" : "ignore"],
    ["Sales", "outcome"],
    ...NAMES.map((name) => [name, "channel"]),
    ["Price", "confounder"],
    ["Weather", "confounder"],
  ];
  return {
    data: [roles.map(([column]) => column), ...body],
    roles: [["Column", "Role"], ...roles],
    truth: channels.map(({ name, roi, carryover }) => ({ name, roi, carryover })),
  };
}

export function dateOfRow(row: number, step: MarketOptions["step"] = 7): number {
  return FIRST_DAY + (step === 30 ? (Date.UTC(2024, row, 1) - Date.UTC(2024, 0, 1)) / 86_400_000 : row * step);
}
