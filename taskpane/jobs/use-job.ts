import { useEffect, useRef, useState } from "react";
import { reasonFor } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import type { ReadOptions } from "../workbook/workbook";

export type Work<Value> = (options: ReadOptions) => Promise<Value>;

export interface Job<Value> {
  /** The newest result. While `isRunning`, it belongs to earlier work. */
  value?: Value;
  /** Why the current work failed or stopped. There is then no value. */
  problem?: string;
  isRunning: boolean;
  progress?: number;
  cancel(): void;
  retry(): void;
}

interface Outcome<Value> {
  turn: number;
  work?: Work<Value>;
  attempt: number;
  value?: Value;
  problem?: string;
}

export const CANCELLED = say({ code: "cancelled" }, { face: "pane" });

/** Runs `work` whenever it changes. An older result never replaces a newer one. With no work the value is dropped. */
export function useJob<Value>(work: Work<Value> | undefined): Job<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({ turn: 0, attempt: 0 });
  const [progress, setProgress] = useState<{ work: Work<Value>; share: number }>();
  const [attempt, setAttempt] = useState(0);
  const turns = useRef(0);
  const controller = useRef<AbortController>(undefined);

  useEffect(() => {
    const turn = ++turns.current;
    const settle = (result: Partial<Outcome<Value>>): void =>
      setOutcome((shown) => (shown.turn >= turn ? shown : { turn, work, attempt, ...result }));
    if (!work) return settle({});
    const own = (controller.current = new AbortController());
    work({ signal: own.signal, onProgress: (share) => setProgress({ work, share }) }).then(
      (value) => settle({ value }),
      (error: unknown) => !own.signal.aborted && settle({ problem: reasonFor(error, "pane") }),
    );
    return () => own.abort();
  }, [work, attempt]);

  const isCurrent = outcome.work === work && outcome.attempt === attempt;
  return {
    value: work ? outcome.value : undefined,
    problem: isCurrent ? outcome.problem : undefined,
    isRunning: work !== undefined && !isCurrent,
    progress: progress?.work === work ? progress?.share : undefined,
    cancel: () => {
      controller.current?.abort();
      setOutcome({ turn: turns.current, work, attempt, problem: CANCELLED });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
