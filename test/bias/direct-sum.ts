import { normalCdf } from "../../src/numerics/distributions";

/** The definition, with no bins and no window. */
export function directSum(draws: ArrayLike<number>, threshold: number, sigma: number) {
  let total = 0;
  for (let i = 0; i < draws.length; i++) total += normalCdf((draws[i] - threshold) / sigma);
  return total / draws.length;
}
