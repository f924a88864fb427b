import { normalQuantile } from "./distributions";

export interface Random {
  uniform(): number;
  normal(): number;
}

/** A repeatable stream (a Lehmer generator) for samples, simulations and the drawing of markets. */
export function seededRandom(seed: number): Random {
  const modulus = 2 ** 31 - 1;
  let state = 1 + (Math.imul(seed + 1, 0x9e3779b1) >>> 2);
  const uniform = (): number => (state = (state * 48271) % modulus) / modulus;
  return { uniform, normal: () => normalQuantile(uniform()) };
}
