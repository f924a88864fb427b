import { Button } from "@fluentui/react-components";
import { type ReactElement, useMemo } from "react";

import type { RoleProposal } from "../../src/reading/weekly/propose-roles";
import { hiddenRowsNote } from "../../src/reporting/caveats";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { type Work, useJob } from "../jobs/use-job";
import { type Source, describeAreas } from "../selection/read-areas";
import { useSelection } from "../selection/use-selection";
import { useSource } from "../selection/use-source";
import { placeOf } from "../settings/places";
import type { ViewProps } from "../view-props";
import { weeklyClient } from "./client";
import { JobStatus } from "./JobStatus";
import { MeasuredBiasForm } from "./MeasuredBiasForm";
import { WeeklyTable } from "./WeeklyTable";

export default function BenchmarksView(props: ViewProps & { onHandedOver: () => void }): ReactElement {
  const { workbook, settings, change } = props;
  const layout = useLayout();
  const [selection] = useSelection(workbook, true);
  // Until roles are confirmed the view follows the selection. After that it keeps its table until told otherwise.
  const areas = settings.weekly ?? selection.areas;
  const read = useSource(workbook, areas);
  const source = read.value;
  const proposal = useJob(
    useMemo(
      (): Work<{ source: Source; proposals: RoleProposal[] }> | undefined =>
        source &&
        (async (options) => ({
          source,
          proposals: await weeklyClient.run("propose", undefined, { data: source.rows }, options),
        })),
      [source],
    ),
  );
  const other =
    areas && selection.areas && !selection.aside && describeAreas(selection.areas) !== describeAreas(areas)
      ? selection.areas
      : undefined;
  const shown = proposal.value;
  return (
    <div className={layout.stack}>
      <div className={layout.tight}>
        <h2 className={layout.title}>Benchmarks from weekly data</h2>
        <p className={layout.caption}>
          {areas ? (
            <b>{describeAreas(shown?.source.areas ?? areas)}</b>
          ) : (
            "Select the weekly table of sales, spend and controls, with its headers. Leeway works out what a hidden confounder as strong as one of your own columns would do to each channel."
          )}
        </p>
      </div>
      {other && (
        <Notice
          intent="info"
          action={
            <Button size="small" onClick={() => change({ weekly: other })}>
              Use the selected table
            </Button>
          }
        >
          The selection is {describeAreas(other)}.
        </Notice>
      )}
      <JobStatus job={read} label="Reading the cells" />
      <JobStatus job={proposal} label="Looking at the columns" />
      {shown && shown.source.hiddenRows > 0 && (
        <Notice intent="warning">{hiddenRowsNote(shown.source.hiddenRows, "weekly table")}</Notice>
      )}
      {shown && (
        <WeeklyTable
          key={placeOf(shown.source.areas) + shown.proposals.map(({ column }) => column).join()}
          {...props}
          {...shown}
        />
      )}
      <MeasuredBiasForm {...props} />
    </div>
  );
}
