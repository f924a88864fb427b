/**
 * Leeway's answer to input that it cannot use. The message names the cause and the fix, in at most
 * 255 characters. It is thrown, not returned as NaN, because NaN compares false with every threshold
 * and so can read as a pass.
 */
export class Refusal extends Error {
  override name = "Refusal";
}

/** A refusal kept as plain data, in place of one item's result, so that its neighbours still get theirs. */
export interface Refused {
  refused: string;
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** Runs `work` and returns its refusal as a value. Any other exception is a fault, and propagates. */
export function attempt<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}

export function isRefused(value: unknown): value is Refused {
  return typeof value === "object" && value !== null && "refused" in value;
}

/** The reason to show for anything that was thrown. */
export function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const detail = error instanceof Error ? error.message : String(error);
  return `Leeway could not finish, so there is no result. Check the input and try again; if it recurs, report this: ${detail}`;
}

/** Refuses numbers so extreme that arithmetic on them has overflowed. */
export function checkComputable(...results: number[]): void {
  if (!results.every(Number.isFinite))
    refuse("The inputs are too large or too small to calculate with. Check their units and rescale them.");
}

/** The value, unless it is a kept refusal, which is thrown again. */
export function orRefuse<T>(value: T | Refused): T {
  return isRefused(value) ? refuse(value.refused) : value;
}
