import type { ReactElement } from "react";
import { formatNumber } from "../../src/format";
import { type RangedReturn, TEST_WORDS, rangesLegend } from "../../src/reporting/decisions/lift-tests";
import { IntervalChart, type LabelledInterval, spanOf } from "../charts/IntervalChart";
import { JobStatus } from "../controls/JobStatus";
import { Caption, Heading, Paragraph, Tight } from "../controls/layout";
import { Results } from "../controls/Results";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";
import type { ChannelRow } from "../verdicts/analysis";

const TITLES = { whole: "The model beside its tests", marginal: "Tests of a change in spend" };
const LOOKS: Record<RangedReturn["source"], Pick<LabelledInterval, "tone" | "shape">> = {
  model: { tone: "quiet" },
  test: { tone: "quiet", shape: "diamond" },
  pooled: { tone: "second", shape: "diamond" },
  after: { tone: "main" },
};

/** On the page of a channel that has tests. */
export default function ChannelTests({ pane, row }: ViewProps & { row: ChannelRow }): ReactElement {
  const job = useReviewJob(pane, "experiments.besideModel", row.name);
  const { breakEven = 1, target } = row.figures ?? {};
  const line = { value: breakEven, label: target ? "On target" : `Break-even ${formatNumber(breakEven)}` };
  return (
    <>
      <JobStatus job={job} label="Setting the tests beside the model" />
      {job.value && (
        <Results isOutdated={job.isRunning}>
          {job.value.map(({ kind, ranges, sentences }) => (
            <Tight as="section" key={kind}>
              <Heading>{TITLES[kind]}</Heading>
              <IntervalChart
                intervals={ranges.map((range) => ({ ...range, ...LOOKS[range.source] }))}
                line={line}
                span={spanOf(ranges, 0, breakEven)}
                description={`${TITLES[kind]}, against break-even.`}
              />
              {sentences.map((sentence) => (
                <Paragraph key={sentence}>{sentence}</Paragraph>
              ))}
            </Tight>
          ))}
          <Caption>
            {rangesLegend(pane.review.confidence)} {target !== undefined && TEST_WORDS.onTargetScale}
          </Caption>
        </Results>
      )}
    </>
  );
}
