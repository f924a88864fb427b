import { type Message, say } from "./reporting/messages/message";
import type { Face } from "./reporting/messages/voice";

export { type Message, hasCode } from "./reporting/messages/message";

/**
 * Leeway's answer to input that it cannot use. Its words name the cause and the fix, in at most 255 characters.
 * It is thrown, not returned as NaN, because NaN compares false with every threshold and so can read as a pass.
 */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(readonly reason: Message) {
    super(say(reason, { face: "formula" }));
  }
}

/** A refusal kept as plain data, in place of one item's result, so that its neighbours still get theirs. */
export interface Refused {
  refused: Message;
}

export function refuse(reason: Message): never {
  throw new Refusal(reason);
}

/** Runs `work` and returns its refusal as a value. Any other exception is a fault, and propagates. */
export function attempt<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.reason };
    throw error;
  }
}

export function isRefused(value: unknown): value is Refused {
  return typeof value === "object" && value !== null && "refused" in value;
}

/** The reason for anything that was thrown. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  // What the bundler throws when a script does not arrive: on a page, and in a worker.
  if (error instanceof Error && /^(ChunkLoad|Network)Error$/.test(error.name)) return { code: "partNotLoaded" };
  return { code: "fault", detail: error instanceof Error ? error.message : String(error) };
}

/** The same, in words. */
export function reasonFor(error: unknown, face: Face): string {
  return say(reasonOf(error), { face });
}

/** Refuses numbers so extreme that arithmetic on them has overflowed. */
export function checkComputable(...results: number[]): void {
  if (!results.every(Number.isFinite)) refuse({ code: "overflow" });
}

/** The value, unless it is a kept refusal, which is thrown again. */
export function orRefuse<T>(value: T | Refused): T {
  return isRefused(value) ? refuse(value.refused) : value;
}
