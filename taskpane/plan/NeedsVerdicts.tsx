import type { ReactElement } from "react";
import { hasCode } from "../../src/refusal";
import { Notice } from "../controls/Notice";
import { SmallButton } from "../controls/small";
import { Working } from "../controls/Working";
import type { ViewProps } from "../state/pane";

/** Stands on a page that has nothing to work on until the review has verdicts. `what` is the page's subject. */
export function NeedsVerdicts({ pane, what }: ViewProps & { what: string }): ReactElement {
  const { running, analysis, cancel, goTo } = pane;
  if (running) return <Working label="Reading the model" progress={running.progress} onCancel={cancel} />;
  const why = analysis?.refused;
  const lack =
    !why || hasCode(why, "noModel")
      ? "needs a model. Select its table of ROIs, with the headers."
      : hasCode(why, "severalSlices") || hasCode(why, "severalEstimates")
        ? "needs one model, and the table holds several. Choose one first."
        : "needs the model's verdicts, and there are none yet. The Verdicts tab says why.";
  return (
    <Notice intent="info" action={<SmallButton onClick={() => goTo("verdicts")}>Go to Verdicts</SmallButton>}>
      {what} {lack}
    </Notice>
  );
}
