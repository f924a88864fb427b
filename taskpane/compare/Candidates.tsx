import type { ReactElement, ReactNode } from "react";
import { JobStatus } from "../controls/JobStatus";
import { Questions } from "../controls/Questions";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";
import { ComparedChannels } from "./ComparedChannels";
import { ModelChooser } from "./ModelChooser";

/** Stands where the verdicts would, while the table holds several models. For regions or weeks, `children` ask which to use. */
export default function Candidates({ pane, children }: ViewProps & { children: ReactNode }): ReactElement {
  const choice = useReviewJob(pane, "compare.choice", undefined);
  const isOpen = choice.value !== undefined && choice.value.chosen === undefined;
  const comparison = useReviewJob(pane, "compare.models", { withRivals: true }, isOpen);
  if (!choice.value && choice.isRunning) return <JobStatus job={choice} label="Reading the models" />;
  if (!choice.value || !isOpen) return <>{children}</>;
  return (
    <>
      <ModelChooser pane={pane} choice={choice.value} />
      <JobStatus job={comparison} label="Comparing the models" />
      <Questions pane={pane} questions={comparison.value?.questions ?? []} />
      {comparison.value?.picture && <ComparedChannels {...comparison.value.picture} />}
    </>
  );
}
