import type { ReadOptions } from "../workbook/workbook";

export type Work<Value> = (options: ReadOptions) => Promise<Value>;

interface Listener<Value> {
  /** `isLatest` is false when newer work has begun, and has yet to end. */
  onValue(value: Value, isLatest: boolean): void;
  onFailure?(error: unknown): void;
  onProgress?(share: number): void;
}

/** Runs one piece of work after another, so that an older outcome never takes the place of a newer one. */
export class Newest {
  private controller?: AbortController;
  private started = 0;
  private ended = 0;

  /**
   * Aborts the work before. Its value is still heard if it comes before this one's, because a slider asks faster than
   * the worker answers, and each answer is newer than what is on show.
   */
  run<Value>(work: Work<Value>, { onValue, onFailure, onProgress }: Listener<Value>): Promise<void> {
    this.controller?.abort();
    const { signal } = (this.controller = new AbortController());
    const turn = ++this.started;
    return work({ signal, onProgress: (share) => void (signal.aborted || onProgress?.(share)) }).then(
      (value) => {
        if (turn <= this.ended) return;
        this.ended = turn;
        onValue(value, !signal.aborted);
      },
      (error: unknown) => {
        if (signal.aborted) return;
        this.ended = turn;
        if (!onFailure) throw error;
        onFailure(error);
      },
    );
  }

  /** Nothing that is under way will be heard of. */
  drop(): void {
    this.controller?.abort();
    this.ended = this.started;
  }
}
