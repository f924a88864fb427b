import type { ReactElement } from "react";
import { Notice } from "../controls/Notice";
import { SmallButton } from "../controls/small";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";

/** Stands over the verdicts of a model that was chosen from several, if it is kinder to some channel than its rivals are. */
export default function FlatteryWarning({ pane }: ViewProps): ReactElement | null {
  const flattery = useReviewJob(pane, "compare.choice", undefined).value?.flattery;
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
