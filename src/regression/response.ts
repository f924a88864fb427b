import { refuse } from "../refusal";
import type { ChannelColumn } from "./weekly-data";

/** Spend before the table is taken to have been the mean of this many opening rows. */
const OPENING_ROWS = 8;

/**
 * The stock of past activity: each row's own, plus `carryover` times the stock of the row before. Activity did not
 * begin with the table, so each market opens with what its first rows' mean would have built up. A missing value is 0.
 *
 * @example stockOf(Float64Array.of(10, 0, 20), 0.5, [0, 3]) // 20, 10, 25: the mean of 10 carries in 10
 */
export function stockOf(values: Float64Array, carryover: number, bounds: number[]): Float64Array {
  const stocks = new Float64Array(values.length);
  for (let market = 1; market < bounds.length; market++) {
    const [first, end] = [bounds[market - 1], bounds[market]];
    const opening = Math.min(end - first, OPENING_ROWS);
    let stock = 0;
    for (let i = first; i < first + opening; i++) stock += (values[i] || 0) / opening / (1 - carryover);
    for (let i = first; i < end; i++) stocks[i] = stock = (values[i] || 0) + carryover * stock;
  }
  return stocks;
}

/** A channel's regressor: carryover, and then saturation, were its activity `times` what it was. */
export function responseOf(channel: ChannelColumn, bounds: number[], times: number = 1): Float64Array {
  const { name, values, carryover = 0, halfSaturation, slope = 1 } = channel;
  const stocks = stockOf(values, carryover, bounds);
  if (halfSaturation === undefined) return times === 1 ? stocks : stocks.map((stock) => stock * times);
  for (let i = 0; i < stocks.length; i++) {
    if (stocks[i] < 0) refuse({ code: "negativeCannotSaturate", channel: name });
    const ratio = halfSaturation / (times * stocks[i]);
    stocks[i] = 1 / (1 + (slope === 1 ? ratio : ratio ** slope));
  }
  return stocks;
}
