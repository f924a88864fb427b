import { sum } from "../numerics/moments";
import { type ByMarket, type Panel, type Rows, SMALL_MARKET, bySize, filledIn, sumIn } from "./panel";

export interface UsableMarkets {
  /** In those rows, with 0 for a missing figure. */
  outcome: ByMarket;
  /** Each market's outcome over the history. */
  sizes: number[];
  /** Largest first. */
  usable: number[];
  /** Too large for a missing row to mean that nothing was sold. */
  gappy: number[];
  /** The usable ones in which a missing row was taken as 0. */
  filled: number[];
}

/** Sorts the markets by whether they can be used in `rows`, of which the first `history` come before any test. */
export function usableMarkets(panel: Panel, rows: Rows, history: number): UsableMarkets {
  const outcome = filledIn(panel.outcome, rows);
  const sizes = outcome.map((series) => sumIn(series, { from: 0, to: history }));
  const missing = panel.outcome.map((series) => series.subarray(rows.from, rows.to).filter(Number.isNaN).length);
  // A market is judged by the rows that it has, or a large one that is mostly missing would pass for small.
  const typical = outcome.map((series, market) => sum(series) / (series.length - missing[market]) || 0);
  const small = SMALL_MARKET * sum(typical);
  const selling = bySize([...sizes.keys()], sizes, panel.markets).filter((market) => typical[market] !== 0);
  const isGappy = (market: number): boolean => missing[market] > 0 && typical[market] >= small;
  const usable = selling.filter((market) => !isGappy(market) && sizes[market] > 0);
  const filled = usable.filter((market) => missing[market] > 0);
  return { outcome, sizes, usable, gappy: selling.filter(isGappy), filled };
}
