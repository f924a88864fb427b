import type { ReactElement } from "react";
import { JobStatus } from "../controls/JobStatus";
import { Notice } from "../controls/Notice";
import { SmallButton } from "../controls/small";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";

/** Stands over the verdicts of a model that was chosen from several, if it is kinder to some channel than its rivals are. */
export default function FlatteryWarning({ pane }: ViewProps): ReactElement | null {
  const job = useReviewJob(pane, "compare.choice", undefined);
  // Silence would say that the choice is fair.
  if (!job.value) return <JobStatus job={job} label="Comparing the chosen model with the others" />;
  const { flattery } = job.value;
  if (!flattery) return null;
  return (
    <Notice
      intent="warning"
      action={<SmallButton onClick={() => pane.goTo("compare")}>Compare the models</SmallButton>}
    >
      {flattery}
    </Notice>
  );
}
