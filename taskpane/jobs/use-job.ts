import { useEffect, useState } from "react";
import { reasonFor } from "../../src/refusal";
import { inWords } from "../in-words";
import { Newest, type Work } from "./newest";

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
  work?: Work<Value>;
  attempt: number;
  value?: Value;
  problem?: string;
}

export const CANCELLED = inWords({ code: "cancelled" });

/** Runs `work` whenever it changes. An older result never replaces a newer one. With no work the value is dropped. */
export function useJob<Value>(work: Work<Value> | undefined): Job<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({ attempt: 0 });
  const [progress, setProgress] = useState<{ work: Work<Value>; share: number }>();
  const [attempt, setAttempt] = useState(0);
  const [newest] = useState(() => new Newest());

  useEffect(() => {
    if (!work) {
      newest.drop();
      return setOutcome({ attempt });
    }
    void newest.run(work, {
      onValue: (value) => setOutcome({ work, attempt, value }),
      onFailure: (error) => setOutcome({ work, attempt, problem: reasonFor(error, "pane") }),
      onProgress: (share) => setProgress({ work, share }),
    });
  }, [newest, work, attempt]);
  useEffect(() => () => newest.drop(), [newest]);

  const isCurrent = outcome.work === work && outcome.attempt === attempt;
  return {
    value: work ? outcome.value : undefined,
    problem: isCurrent ? outcome.problem : undefined,
    isRunning: work !== undefined && !isCurrent,
    progress: progress?.work === work ? progress?.share : undefined,
    cancel: () => {
      newest.drop();
      setOutcome({ work, attempt, problem: CANCELLED });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
