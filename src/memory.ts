import { attempt, orRefuse } from "./refusal";

/** Keeps the last result of each named step, so that a change redoes only the steps that rest on it. */
export class Memory {
  constructor(private readonly known = new Map<string, { inputs: unknown[]; result: unknown }>()) {}

  /** Does `work` unless it was last done with the very same `inputs`. A refusal is remembered too. */
  recall<Result>(step: string, inputs: unknown[], work: () => Result): Result {
    const last = this.known.get(step);
    if (last?.inputs.length === inputs.length && inputs.every((input, i) => Object.is(input, last.inputs[i])))
      return orRefuse(last.result as Result);
    // The old result may be large, so it goes before the new one is made.
    this.known.delete(step);
    const result = attempt(work);
    this.known.set(step, { inputs, result });
    return orRefuse(result);
  }

  /** Starts from what this one knows, and leaves it as it is. */
  copy(): Memory {
    return new Memory(new Map(this.known));
  }
}

/** Lets plain data stand among a step's inputs by what it holds. JSON alone would write NaN as null. */
export function contentOf(...data: unknown[]): string {
  return JSON.stringify(data, (_, value) => (Number.isNaN(value) ? "NaN" : value));
}

/** A short mark of a text, which shows that it has changed without keeping it. */
export function markOf(text: string): string {
  return [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36);
}
