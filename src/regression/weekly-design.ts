import { checkLimit } from "../limits";
import { sum } from "../numerics/moments";
import { pick } from "../numerics/vectors";
import { checkComputable } from "../refusal";
import { type Category, type Design, type Regressor, type Terms, categoryOf } from "./design";
import { type MarketSizes, controlPerSize, marketSizesOf, perSize } from "./market-sizes";
import { responseOf } from "./response";
import { hasWeekdayPattern, yearlyCycle } from "./seasons";
import { type WeeklyData, inCompleteRows, marketBounds } from "./weekly-data";

type NamedTerms = Terms & { name: string };

/** Where markets differ in size, its outcome and regressors are per size, and its totals are not. */
export interface WeeklyDesign extends Design {
  benchmarks: NamedTerms[];
  /** By channel, over the rows used. `marginal` is the rise in response from 1% more activity, times 100. */
  totals: { spend: number; response: number; marginal: number }[];
  dates?: Float64Array;
  markets?: Int32Array;
  sizes?: MarketSizes;
  /** Each control's regressors: one, or two where markets differ in size. */
  controls: number[][];
  /** Each day of the week has a baseline of its own. */
  hasWeekdays: boolean;
}

const MARGINAL_STEP = 0.01;

/** The columns of the regression. Channels come last, so that a redundancy never drops a control in their favour. */
export function weeklyDesign(data: WeeklyData): WeeklyDesign {
  const { date, market, complete } = data;
  const rows = data.outcome.values.length;
  const used = (values: Float64Array): Float64Array => inCompleteRows(data, values);
  const regressors: Regressor[] = [];
  const categories: Category[] = [];
  const controls: number[][] = [];
  const outcome = used(data.outcome.values);
  const markets = market && inRowsUsed(market, complete).codes;
  const hasWeekdays = date?.step === 1 && hasWeekdayPattern(outcome, used(date.values));
  const hasTextControl = hasWeekdays || data.controls.some((control) => "codes" in control);
  const sizes = date && marketSizesOf(outcome, markets, hasTextControl);
  const benchmarks = data.benchmarks.map((name): NamedTerms => ({ name, regressors: [], categories: [] }));
  const add = (column: Regressor | Category, benchmark?: string): void => {
    const terms = benchmarks.find(({ name }) => name === benchmark);
    if ("codes" in column) {
      terms?.categories.push(categories.length);
      categories.push(inRowsUsed(column, complete));
    } else {
      const control = { name: column.name, values: used(column.values) };
      const indexes = (sizes ? controlPerSize(control, sizes) : [control]).map((each) => regressors.push(each) - 1);
      terms?.regressors.push(...indexes);
      controls.push(indexes);
    }
  };

  const dates = date && used(date.values);
  if (market) add(market, market.benchmark);
  if (date) {
    add({ name: "the trend", values: date.values });
    for (const values of yearlyCycle(date.values)) add({ name: "a seasonal term", values }, date.benchmark);
    const weekdays = date.values.map((day) => day % 7);
    if (hasWeekdays) add(categoryOf("the day of the week", weekdays), date.benchmark);
  }
  for (const control of data.controls) add(control, control.benchmark);
  const levels = categories.map((category) => category.levels);
  checkLimit("levels", sum(levels));
  checkLimit("crossedLevels", sum(levels) - Math.max(0, ...levels));

  const bounds = marketBounds(market?.codes, rows);
  const channels = data.channels.map((_, i) => regressors.length + i);
  const totals = data.channels.map((channel) => {
    const values = used(responseOf(channel, bounds));
    regressors.push({ name: channel.name, values: perSize(values, sizes) });
    const response = sum(values);
    const marginal =
      channel.halfSaturation === undefined
        ? response
        : (sum(used(responseOf(channel, bounds, 1 + MARGINAL_STEP))) - response) / MARGINAL_STEP;
    return { spend: sum(used(channel.spend)), response, marginal };
  });
  checkComputable(...totals.flatMap(({ spend, response }) => [spend, response]));
  return {
    outcome: { name: data.outcome.name, values: perSize(outcome, sizes) },
    regressors,
    categories,
    channels,
    benchmarks,
    controls,
    totals,
    dates,
    markets,
    sizes,
    hasWeekdays,
  };
}

function inRowsUsed({ name, codes, levels }: Category, complete: Int32Array): Category {
  return complete.length === codes.length ? { name, codes, levels } : categoryOf(name, pick(codes, complete));
}
