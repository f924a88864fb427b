import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { DEFAULT_DECISION, breakEvenOf } from "../../src/bias/decision";
import { JobStatus } from "../controls/JobStatus";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Results } from "../controls/Results";
import { useAction } from "../controls/use-action";
import { useReviewJob } from "../jobs/use-review-job";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { ChannelBenchmarks } from "./ChannelBenchmarks";
import { RolesForm } from "./RolesForm";

export default function WeeklyView({ pane }: ViewProps): ReactElement {
  const layout = useLayout();
  const { sources, roles, choices } = pane.review;
  const [isEditing, setEditing] = useDraft<boolean>(pane, "editing roles");
  const showsForm = sources.weekly !== undefined && (isEditing || !roles);
  const proposal = useReviewJob(pane, "weekly.propose", undefined, showsForm);
  const fit = useReviewJob(pane, "weekly.fit", undefined, roles !== undefined && !showsForm);
  const action = useAction(pane.cancel, pane.analysis);
  return (
    <div className={layout.stack}>
      <SourceRequest pane={pane} role="weekly" label="Add weekly sales and spend" />
      <JobStatus job={proposal} label="Looking at the columns" />
      {proposal.value && (
        <RolesForm
          proposals={proposal.value}
          saved={roles}
          onConfirm={(confirmed) => {
            pane.change({ roles: confirmed });
            setEditing(undefined);
          }}
        />
      )}
      {roles && !showsForm && <Button onClick={() => setEditing(true)}>Edit roles</Button>}
      <JobStatus job={fit} label="Fitting the regression" />
      {fit.value && (
        <Results isOutdated={fit.isRunning}>
          <Notes notes={fit.value.notes} />
          <ChannelBenchmarks
            pane={pane}
            channels={fit.value.channels}
            breakEven={breakEvenOf(choices.breakEven ?? DEFAULT_DECISION.breakEven)}
          />
          <Button
            onClick={() =>
              action.start("Writing the formulas", (options) => pane.writeSheet("weekly.sheet", undefined, options))
            }
          >
            Write the regression to a sheet
          </Button>
          {action.status}
        </Results>
      )}
    </div>
  );
}
