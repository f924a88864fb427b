import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { JobStatus } from "../controls/JobStatus";
import { useLayout } from "../controls/layout";
import { useAction } from "../controls/use-action";
import { useReviewJob } from "../jobs/use-review-job";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";

export default function PlanView({ pane }: ViewProps): ReactElement {
  const layout = useLayout();
  const sentence = useReviewJob(pane, "plan.sentence", undefined, pane.review.sources.plan !== undefined);
  const action = useAction(pane.cancel, sentence.value);
  return (
    <div className={layout.stack}>
      <SourceRequest pane={pane} role="plan" label="Add a plan" />
      <JobStatus job={sentence} label="Judging the plan" />
      {sentence.value && (
        <>
          <p className={layout.text}>{sentence.value}</p>
          <Button
            onClick={() =>
              action.start("Writing the plan", (options) => pane.writeSheet("plan.sheet", undefined, options))
            }
          >
            Write the plan to a sheet
          </Button>
        </>
      )}
      {action.status}
    </div>
  );
}
