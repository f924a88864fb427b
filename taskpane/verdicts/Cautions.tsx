import type { ReactElement } from "react";
import { hiddenRowsNote } from "../../src/reporting/caveats";
import { Notice } from "../controls/Notice";
import type { ViewProps } from "../view-props";

/** Where the verdicts on show rest on something other than what the user may think. */
export function Cautions({ verdicts: { analysis, table }, settings }: ViewProps): ReactElement {
  const { roi, prior } = analysis?.sources ?? {};
  const { writtenFrom } = table;
  return (
    <>
      {roi && roi.hiddenRows > 0 && (
        <Notice intent="warning">{hiddenRowsNote(roi.hiddenRows, "ROI table")} A formula would count them.</Notice>
      )}
      {prior && prior.hiddenRows > 0 && <Notice intent="warning">{hiddenRowsNote(prior.hiddenRows, "prior")}</Notice>}
      {writtenFrom && JSON.stringify(settings.roles[writtenFrom.place]) !== writtenFrom.roles && (
        <Notice intent="error">
          These verdicts use the roles on the sheet &quot;{writtenFrom.sheet}&quot;, and you have changed the roles
          since. On the Benchmarks tab, write the formulas again.
        </Notice>
      )}
    </>
  );
}
