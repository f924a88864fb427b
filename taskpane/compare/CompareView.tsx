import type { ReactElement } from "react";
import { JobStatus } from "../controls/JobStatus";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { useReviewJob } from "../jobs/use-review-job";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";

export default function CompareView({ pane }: ViewProps): ReactElement {
  const sentences = useReviewJob(pane, "compare.sentences", undefined);
  return (
    <div className={useLayout().stack}>
      <SourceRequest pane={pane} role="other" label="Add another model" />
      <JobStatus job={sentences} label="Comparing the models" />
      <Notes notes={sentences.value ?? []} />
    </div>
  );
}
