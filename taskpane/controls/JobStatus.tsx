import type { ReactElement } from "react";
import type { Job } from "../jobs/use-job";
import { Problem } from "./Problem";
import { Working } from "./Working";

/** A job's progress while it runs, or why it has no result. */
export function JobStatus({ job, label }: { job: Job<unknown>; label: string }): ReactElement | null {
  if (job.isRunning) return <Working label={label} progress={job.progress} onCancel={job.cancel} />;
  return job.problem ? <Problem problem={job.problem} retry={job.retry} /> : null;
}
