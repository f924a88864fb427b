import type { Suggestion } from "./options";

/** What the library throws for input that it cannot use. Its message names the cause and the fix. */
export class LeewayRefusal extends Error {
  override name = "LeewayRefusal";

  constructor(
    message: string,
    /** The kind of cause, such as "severalSlices". */
    readonly code: string,
    /** The answers that would settle it, where options can. */
    readonly suggestions: Suggestion[],
  ) {
    super(message);
  }
}
