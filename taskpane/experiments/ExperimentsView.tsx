import type { ReactElement } from "react";
import { JobStatus } from "../controls/JobStatus";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { useReviewJob } from "../jobs/use-review-job";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";

export default function ExperimentsView({ pane }: ViewProps): ReactElement {
  const ranking = useReviewJob(pane, "experiments.ranking", undefined);
  return (
    <div className={useLayout().stack}>
      <SourceRequest pane={pane} role="tests" label="Add lift tests" />
      <JobStatus job={ranking} label="Ranking the tests" />
      <Notes notes={ranking.value ?? []} />
    </div>
  );
}
