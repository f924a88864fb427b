import type { ReactElement, ReactNode } from "react";
import { Notes } from "../controls/Notes";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";

/** Stands where the verdicts would, while the table holds several models or regions. `children` ask which to use. */
export default function Candidates({ pane, children }: ViewProps & { children: ReactNode }): ReactElement {
  const sentences = useReviewJob(pane, "compare.sentences", undefined);
  return (
    <>
      {children}
      <Notes notes={sentences.value ?? []} />
    </>
  );
}
