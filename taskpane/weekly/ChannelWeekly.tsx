import type { ReactElement } from "react";
import { JobStatus } from "../controls/JobStatus";
import { Results } from "../controls/Results";
import { Section } from "../controls/Section";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";
import type { ChannelRow } from "../verdicts/analysis";
import { ChannelInDepth } from "./ChannelInDepth";
import { DatesLeftOut, WayForward } from "./WayForward";

/** On a channel's page, when the review has weekly data with its roles. */
export default function ChannelWeekly({ pane, row }: ViewProps & { row: ChannelRow }): ReactElement {
  const job = useReviewJob(pane, "weekly.fit", undefined);
  const fit = job.value;
  const channel = fit?.channels.find(({ modelName }) => modelName === row.name);
  if (!fit || !channel) return <JobStatus job={job} label="Fitting the weekly data" />;
  return (
    <Results isOutdated={job.isRunning}>
      <WayForward pane={pane} channel={channel} />
      <DatesLeftOut pane={pane} />
      <Section title="In the weekly data">
        <ChannelInDepth pane={pane} fit={fit} channel={channel} />
      </Section>
    </Results>
  );
}
