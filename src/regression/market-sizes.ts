import { mean } from "../numerics/moments";
import type { Regressor } from "./design";
import { marketBounds } from "./weekly-data";
import type { WeeklyDesign } from "./weekly-design";

/** Markets are alike in size when the largest outcome is at most this many times the smallest. */
const ALIKE = 1.25;

/**
 * The trend, the seasons and each numeric control, times its market's mean outcome. The regression gives every market
 * the same seasonal swing, and credits the rest of a large market's to its large budget. These columns would take it
 * back. There are none for a national table, or markets of one size.
 */
export function sizeTerms({ outcome, regressors, channels, markets }: WeeklyDesign): Regressor[] {
  const bounds = marketBounds(markets, outcome.values.length);
  const means = bounds.slice(1).map((end, market) => mean(outcome.values.subarray(bounds[market], end)));
  const [least, most] = [Math.min(...means), Math.max(...means)];
  if (!(least >= 0 && most > ALIKE * least)) return [];
  const sizes = new Float64Array(outcome.values.length);
  means.forEach((size, market) => sizes.fill(size / most, bounds[market], bounds[market + 1]));
  return regressors
    .filter((_, j) => !channels.includes(j))
    .map(({ name, values }) => {
      const centre = mean(values);
      return { name, values: values.map((value, row) => (value - centre) * sizes[row]) };
    });
}
