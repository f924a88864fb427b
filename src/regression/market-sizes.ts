import { mean } from "../numerics/moments";
import type { Regressor } from "./design";
import { marketBounds } from "./weekly-data";

/** Markets are alike in size when the largest outcome is at most this many times the smallest. */
const ALIKE = 1.25;
/**
 * A market is divided by at least this share of the average one, or a tiny market's noise would swamp the rest. A text
 * control has one effect for all markets, which is only right where each is divided by its true size.
 */
const SMALLEST = { withText: 1e-4, otherwise: 0.1 };

/**
 * A large market has large swings and a large budget, so one seasonal swing for all would credit the rest of its own
 * to its budget. Every row is therefore divided by its market's size, which leaves an ROI as it is. By row used:
 */
export interface MarketSizes {
  /** Its market's mean outcome, over that of the average market. */
  sizes: Float64Array;
  divisors: Float64Array;
}

/** Undefined for a national table, and for markets of one size. */
export function marketSizesOf(
  outcome: Float64Array,
  markets: Int32Array | undefined,
  hasTextControl: boolean,
): MarketSizes | undefined {
  const bounds = marketBounds(markets, outcome.length);
  const means = bounds.slice(1).map((end, market) => mean(outcome.subarray(bounds[market], end)));
  const [least, most, average] = [Math.min(...means), Math.max(...means), mean(means)];
  if (!(least >= 0 && most > ALIKE * least)) return undefined;
  const sizes = new Float64Array(outcome.length);
  means.forEach((size, market) => sizes.fill(size / average, bounds[market], bounds[market + 1]));
  return {
    sizes,
    divisors: sizes.map((size) => Math.max(size, hasTextControl ? SMALLEST.withText : SMALLEST.otherwise)),
  };
}

export function perSize(values: Float64Array, markets: MarketSizes | undefined): Float64Array {
  return markets ? values.map((value, row) => value / markets.divisors[row]) : values;
}

/**
 * A control's effect may grow with its market, as that of a price or a season does. Or the control may itself be an
 * amount that grows, such as a rival's sales. It gets a column for each.
 */
export function controlPerSize(
  { name, values }: Regressor,
  markets: MarketSizes,
): [growing: Regressor, even: Regressor] {
  const centre = mean(values);
  const even = values.map((value, row) => (value - centre) / markets.divisors[row]);
  return [
    { name, values: even.map((value, row) => value * markets.sizes[row]) },
    { name, values: even },
  ];
}
