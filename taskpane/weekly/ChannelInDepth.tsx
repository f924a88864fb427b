import { type ReactElement, useState } from "react";
import { isRefused } from "../../src/refusal";
import { verdictRuns } from "../../src/reporting/regression/across-carryovers";
import { describeBenchmarks, plainNotesOf } from "../../src/reporting/regression/described-benchmarks";
import { WEEKLY_WORDS, acrossCarryoversSentence, runLabel } from "../../src/reporting/regression/plain-words";
import { CarryoverChart } from "../charts/CarryoverChart";
import { FigureTable } from "../controls/FigureTable";
import { JobStatus } from "../controls/JobStatus";
import { Caption, Heading, Paragraph, Tight } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Results } from "../controls/Results";
import { Section } from "../controls/Section";
import { SmallButton } from "../controls/small";
import { VerdictBadge } from "../controls/VerdictBadge";
import { inWords } from "../in-words";
import { useReviewJob } from "../jobs/use-review-job";
import { hasOwnModel } from "../review/review";
import type { ViewProps } from "../state/pane";
import type { WeeklyChannel, WeeklyFit } from "./jobs";
import { RegressionFigures } from "./RegressionFigures";

type Props = ViewProps & { fit: WeeklyFit; channel: WeeklyChannel };

/** How a channel's result stands up to other carryovers and to hidden confounders. */
export function ChannelInDepth({ pane, fit, channel }: Props): ReactElement {
  if (isRefused(channel.fit)) return <Paragraph>{inWords(channel.fit.refused)}</Paragraph>;
  const { multiple = 1 } = pane.review;
  const described = describeBenchmarks(channel.benchmarks, channel.fit.roi, multiple, channel.breakEven);
  return (
    <>
      {fit.isDated && <AcrossCarryovers pane={pane} fit={fit} channel={channel} />}
      {described.length > 0 && channel.fit.roi.estimate > 0 && (
        <Tight>
          <FigureTable
            caption={`If something hidden were ${multiple === 1 ? "" : `${multiple} times `}as strong as…`}
            headers={["Confounder", "Share in doubt", "Return left"]}
            rows={described.map(({ name, share, left }) => [name, share, left])}
          />
          <Notes notes={plainNotesOf(described)} />
        </Tight>
      )}
      <Section title="The regression's figures">
        <RegressionFigures pane={pane} channel={channel} fit={channel.fit} described={described} />
      </Section>
    </>
  );
}

function AcrossCarryovers({ pane, fit, channel }: Props): ReactElement {
  const [isAsked, setAsked] = useState(!fit.isLarge);
  const job = useReviewJob(pane, "weekly.across", channel.name, isAsked);
  const points = job.value ?? [];
  const runs = verdictRuns(points);
  return (
    <Tight>
      <Heading>Does the carryover matter?</Heading>
      <Caption>{WEEKLY_WORDS.acrossCarryovers}</Caption>
      {!isAsked && (
        <SmallButton style={{ alignSelf: "start" }} onClick={() => setAsked(true)}>
          Try other carryovers
        </SmallButton>
      )}
      <JobStatus job={job} label="Trying other carryovers" />
      {points.length > 0 && (
        <Results isOutdated={job.isRunning}>
          <Paragraph>{acrossCarryoversSentence(points)}</Paragraph>
          <CarryoverChart points={points} breakEven={channel.breakEven} />
          {runs.length > 0 && (
            <FigureTable
              caption="The verdict at each carryover"
              rows={runs.map(({ from, to, ...judged }) => [
                runLabel({ from, to }, channel.carryover),
                <VerdictBadge key="verdict" of={judged} />,
              ])}
            />
          )}
          {runs.length > 0 && hasOwnModel(pane.review) && <Caption>{WEEKLY_WORDS.modelStands}</Caption>}
        </Results>
      )}
    </Tight>
  );
}
