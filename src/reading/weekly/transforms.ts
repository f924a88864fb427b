import { stockOf } from "../../regression/response";

const MOST_ROWS = 200;
const CARRYOVERS = Array.from({ length: 20 }, (_, i) => i / 20);
const LAGS = [0, 1, 2, 3, 4];
/** Rows are compared with those this many places before them. */
const DISTANCES = [1, 2, 3];
const FEWEST_VALUES = 12;
const MOST_DISAGREEMENT = 0.05;

/**
 * For any column, the index of the channel that it was worked out from by carryover, a lag or a rising curve, or -1.
 * Whatever the curve, such a column goes up and down exactly when the channel's stock does. All columns hold one
 * market's rows, in date order.
 */
export function transformFinder(channels: Float64Array[]): (column: Float64Array) => number {
  const stocks = channels.map((values) => {
    const sample = values.subarray(0, MOST_ROWS);
    return CARRYOVERS.map((carryover) => stockOf(sample, carryover, [0, sample.length]));
  });
  return (column) => {
    const pairs = changesIn(column.subarray(0, MOST_ROWS));
    if (pairs.length === 0) return -1;
    const follows = (stock: Float64Array, lag: number): boolean => {
      let allowed = MOST_DISAGREEMENT * pairs.length;
      return pairs.every(({ higher, lower }) => stock[higher - lag] > stock[lower - lag] || --allowed >= 0);
    };
    return stocks.findIndex(
      (all) => all.some((stock) => follows(stock, 0)) || LAGS.some((lag) => follows(all[0], lag)),
    );
  };
}

/**
 * Pairs of nearby rows that differ. Zeros are left out, since a promotion may be on exactly when a channel is.
 * There are none for a column with few values, or one that nearly always moves the same way, as any two trends do.
 */
function changesIn(column: Float64Array): { higher: number; lower: number }[] {
  const rows = [...column.keys()].filter((row) => row >= LAGS.length && column[row]);
  if (new Set(rows.map((row) => column[row])).size < FEWEST_VALUES) return [];
  const pairs = DISTANCES.flatMap((distance) =>
    rows.slice(distance).flatMap((row, i) => {
      if (column[row] === column[rows[i]]) return [];
      return [column[row] > column[rows[i]] ? { higher: row, lower: rows[i] } : { higher: rows[i], lower: row }];
    }),
  );
  const rising = pairs.filter(({ higher, lower }) => higher > lower).length / pairs.length;
  return Math.min(rising, 1 - rising) > 3 * MOST_DISAGREEMENT ? pairs : [];
}
