import { useMemo } from "react";
import type { Pane } from "../state/pane";
import type { JobInput, JobName, JobResult } from "../worker/job-files";
import type { Work } from "./newest";
import { type Job, useJob } from "./use-job";

/** A job's result, kept up with the review, its cells and `input`, which compares by content. `isWanted` false drops it. */
export function useReviewJob<Name extends JobName>(
  { run, cancel, review, reads, running }: Pane,
  name: Name,
  input: JobInput<Name>,
  isWanted: boolean = true,
): Job<JobResult<Name>> {
  const content = JSON.stringify(input);
  const job = useJob(
    useMemo(
      (): Work<JobResult<Name>> | undefined => (isWanted ? (options) => run(name, input, options) : undefined),
      // eslint-disable-next-line react-hooks/exhaustive-deps -- the worker reads the review and its cells for itself
      [run, name, content, isWanted, review, reads],
    ),
  );
  return {
    ...job,
    isRunning: job.isRunning || (isWanted && running?.isReading === true),
    cancel: () => {
      job.cancel();
      cancel();
    },
  };
}
