import { Button } from "@fluentui/react-components";
import { type ReactElement, useMemo, useState } from "react";
import { DEFAULT_DECISION } from "../../src/bias/decision";
import { countOf } from "../../src/format";
import type { RoleProposal } from "../../src/reading/weekly/propose-roles";
import { channelDoubts } from "../../src/reading/weekly/role-advice";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { say } from "../../src/reporting/messages/message";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Notice } from "../controls/Notice";
import { NumberField } from "../controls/NumberField";
import { Results } from "../controls/Results";
import { type Work, useJob } from "../jobs/use-job";
import type { Source } from "../selection/read-areas";
import { placeOf } from "../settings/places";
import type { ViewProps } from "../view-props";
import { ChannelBenchmarks } from "./ChannelBenchmarks";
import { weeklyClient } from "./client";
import { HandOver } from "./HandOver";
import type { WeeklyFit } from "./jobs";
import { JobStatus } from "./JobStatus";
import { RolesForm } from "./RolesForm";

type Props = ViewProps & { source: Source; proposals: RoleProposal[]; onHandedOver: () => void };

/** One weekly table: its roles until they are confirmed, and then what follows from them. */
export function WeeklyTable(props: Props): ReactElement {
  const { source, proposals, settings, change } = props;
  const layout = useLayout();
  const place = placeOf(source.areas);
  const roles: ColumnRole[] | undefined = settings.roles[place];
  const [isEditing, setEditing] = useState(!roles);
  const job = useJob(
    useMemo(
      (): Work<WeeklyFit> | undefined =>
        roles && !isEditing ? (options) => weeklyClient.run("fit", roles, { data: source.rows }, options) : undefined,
      [roles, isEditing, source],
    ),
  );
  if (isEditing || !roles) {
    const confirm = (confirmed: ColumnRole[]): void => {
      change((current) => ({ weekly: source.areas, roles: { ...current.roles, [place]: confirmed } }));
      setEditing(false);
    };
    return <RolesForm proposals={proposals} saved={roles} onConfirm={confirm} />;
  }

  const count = (wanted: string): string => countOf(roles.filter(({ role }) => role === wanted).length, wanted);
  const breakEven = settings.breakEven ?? DEFAULT_DECISION.breakEven;
  const fit = job.value;
  return (
    <>
      <div className={layout.between}>
        <p className={layout.caption}>{["channel", "confounder", "control"].map(count).join(", ")}</p>
        <Button size="small" autoFocus style={{ flexShrink: 0 }} onClick={() => setEditing(true)}>
          Edit roles
        </Button>
      </div>
      {[...new Set([...channelDoubts(roles).values()].map((doubt) => say(doubt)))].map((warning) => (
        <Notice key={warning} intent="warning">
          {warning}
        </Notice>
      ))}
      <JobStatus job={job} label="Fitting the regression" />
      {fit && (
        <Results isOutdated={job.isRunning}>
          {!roles.some(({ role }) => role === "confounder") && (
            <Notice intent="warning">
              No column is a confounder, so nothing is benchmarked. Edit the roles, and mark a column that drives both
              spend and sales.
            </Notice>
          )}
          <Notes notes={fit.notes} />
          <NumberField
            label="Break-even ROI"
            value={settings.breakEven}
            placeholder={String(DEFAULT_DECISION.breakEven)}
            onChange={(typed) => change({ breakEven: typed })}
          />
          {breakEven < 0 && <Notice intent="error">The break-even cannot be negative. Give 0 or more.</Notice>}
          {breakEven >= 0 && (
            <>
              <HandOver {...props} roles={roles} breakEven={breakEven} />
              <ChannelBenchmarks channels={fit.channels} breakEven={breakEven} />
            </>
          )}
        </Results>
      )}
    </>
  );
}
