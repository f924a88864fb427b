import type { ReactElement } from "react";
import { Problem } from "../controls/Problem";
import { Working } from "../controls/Working";
import type { Job } from "../jobs/use-job";
import { weeklyClient } from "./client";

/** A job's progress while it runs, or why it has no result. */
export function JobStatus({ job, label }: { job: Job<unknown>; label: string }): ReactElement | null {
  const cancel = (): void => {
    job.cancel();
    weeklyClient.stop();
  };
  if (job.isRunning) return <Working label={label} progress={job.progress} onCancel={cancel} />;
  return job.problem ? <Problem problem={job.problem} retry={job.retry} /> : null;
}
