import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { PAST_RETURNS } from "../../src/reporting/decisions/contest";
import { FIRST_SHARE, type Transfer, isWhole } from "../../src/study/transfers";
import { IntervalChart } from "../charts/IntervalChart";
import { ChoiceRow } from "../controls/ChoiceRow";
import { JobStatus } from "../controls/JobStatus";
import { FormGrid, Paragraph, Stack, Title } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Notice } from "../controls/Notice";
import { Questions } from "../controls/Questions";
import { Results } from "../controls/Results";
import { useReviewJob } from "../jobs/use-review-job";
import { NeedsVerdicts } from "../plan/NeedsVerdicts";
import { adoptedPlanOf } from "../review/review";
import type { ViewProps } from "../state/pane";
import { channelsOf, nameToday } from "../verdicts/analysis";

/** "Is this channel really better than that one?" */
export default function ContestView({ pane }: ViewProps): ReactElement {
  const { review, analysis } = pane;
  const channels = channelsOf(analysis);
  const names = channels.map(({ name }) => name);
  const { contest: stored } = review;
  const [first, second] = stored ? [stored.first, stored.second].map((name) => nameToday(analysis, name)) : names;
  const job = useReviewJob(pane, "compare.contest", [first, second], names.length > 1);
  if (names.length === 0) return <NeedsVerdicts pane={pane} what="Setting one channel against another" />;
  if (names.length === 1)
    return <Notice intent="info">The model has only one channel. Select a table that holds both.</Notice>;

  const options = [...new Set([...names, first, second])];
  // Choosing the other side's channel turns the question around.
  const ask = (one: string, other: string): void =>
    pane.change({ contest: one === other ? { first: second, second: first } : { first: one, second: other } });
  const moves = review.moves?.filter(isWhole) ?? [];
  const tryMove = (): void => {
    const hasSpend = channels.some(({ name, spend }) => name === second && spend);
    const move: Transfer = {
      from: second,
      to: first,
      ...(hasSpend ? { unit: "share", size: FIRST_SHARE } : { unit: "money" }),
    };
    pane.change({ moves: [move] });
    pane.goTo("plan");
  };
  const { value: contest, ...asked } = job.value ?? {};
  return (
    <Stack>
      <FormGrid style={{ gridTemplateColumns: "auto minmax(0, 1fr)" }}>
        <ChoiceRow label="Is" value={first} options={options} onChange={(name) => ask(name, second)} />
        <ChoiceRow label="really better than" value={second} options={options} onChange={(name) => ask(first, name)} />
      </FormGrid>
      <JobStatus job={job} label="Comparing the channels" />
      <Questions pane={pane} {...asked} />
      {contest && (
        <Results isOutdated={job.isRunning}>
          <Title aria-live="polite">{contest.headline}</Title>
          <Paragraph data-testid="sentence">{contest.sentence}</Paragraph>
          <IntervalChart
            intervals={contest.ranges.map((range, i) => ({ ...range, label: contest.names[i] }))}
            line={contest.line}
            description="Each channel's return, with its range."
          />
          <Notes notes={[...(contest.caption ? [contest.caption] : []), PAST_RETURNS, ...contest.notes]} />
          {!review.sources.plan && !adoptedPlanOf(review) && moves.length === 0 && (
            <Button onClick={tryMove}>
              Try moving money from {second} to {first}
            </Button>
          )}
        </Results>
      )}
    </Stack>
  );
}
