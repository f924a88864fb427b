import { quote } from "../format";
import { checkLimit } from "../limits";
import { sum } from "../numerics/moments";
import { pick } from "../numerics/vectors";
import { checkComputable, refuse } from "../refusal";
import { type Category, type Design, type Regressor, type Terms, categoryOf } from "./design";
import type { ChannelColumn, WeeklyData } from "./weekly-data";

export interface WeeklyDesign extends Design {
  benchmarks: (Terms & { name: string })[];
  /** By channel, over the rows used. */
  totals: { spend: number; response: number }[];
  dates?: Float64Array;
  markets?: Int32Array;
}

const YEAR = 365.25;
const HARMONICS = [1, 2];

/** The columns of the regression. Channels come last, so that a redundancy never drops a control in their favour. */
export function weeklyDesign(data: WeeklyData): WeeklyDesign {
  const usesEveryRow = data.complete.length === data.outcome.values.length;
  const used = (values: Float64Array): Float64Array => (usesEveryRow ? values : pick(values, data.complete));
  const regressors: Regressor[] = [];
  const categories: Category[] = [];
  const benchmarks = data.benchmarks.map((name): Terms & { name: string } => ({
    name,
    regressors: [],
    categories: [],
  }));
  const add = (column: Regressor | Category, benchmark?: string): void => {
    const terms = benchmarks.find(({ name }) => name === benchmark);
    if ("codes" in column) {
      terms?.categories.push(categories.length);
      categories.push(categoryOf(column.name, usesEveryRow ? column.codes : pick(column.codes, data.complete)));
    } else {
      terms?.regressors.push(regressors.length);
      regressors.push({ name: column.name, values: used(column.values) });
    }
  };

  if (data.market) add(data.market, data.market.benchmark);
  if (data.date) {
    add({ name: "the trend", values: data.date.values });
    for (const values of yearlyCycle(data.date.values)) add({ name: "a seasonal term", values }, data.date.benchmark);
  }
  for (const control of data.controls) add(control, control.benchmark);
  checkLimit("levels", sum(categories.map(({ levels }) => levels)));
  const channels = data.channels.map((_, i) => regressors.length + i);
  for (const channel of data.channels) add({ name: channel.name, values: responseOf(channel, data.market?.codes) });

  const totals = data.channels.map(({ spend }, i) => ({
    spend: sum(used(spend)),
    response: sum(regressors[channels[i]].values),
  }));
  checkComputable(...totals.flatMap(({ spend, response }) => [spend, response]));
  return {
    outcome: { name: data.outcome.name, values: used(data.outcome.values) },
    regressors,
    categories,
    channels,
    benchmarks,
    totals,
    dates: data.date && used(data.date.values),
    markets: data.market && categories[0].codes,
  };
}

function yearlyCycle(dates: Float64Array): Float64Array[] {
  return HARMONICS.flatMap((harmonic) =>
    [Math.sin, Math.cos].map((wave) => dates.map((date) => wave((2 * Math.PI * harmonic * (date % YEAR)) / YEAR))),
  );
}

/** Carryover, which starts afresh in each market, and then saturation. */
function responseOf(channel: ChannelColumn, markets: Int32Array | undefined): Float64Array {
  const { name, values, carryover = 0, halfSaturation, slope = 1 } = channel;
  if (carryover === 0 && halfSaturation === undefined) return values;
  let stock = 0;
  return values.map((value, i) => {
    stock = (value || 0) + (markets && markets[i] !== markets[i - 1] ? 0 : carryover * stock);
    if (halfSaturation === undefined) return stock;
    if (stock < 0)
      refuse(`${quote(name)} has negative values, which cannot saturate. Correct them, or clear its Half saturation.`);
    return stock === 0 ? 0 : 1 / (1 + (halfSaturation / stock) ** slope);
  });
}
