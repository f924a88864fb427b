import { Link } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { TEST_WORDS } from "../../src/reporting/decisions/lift-tests";
import { JobStatus } from "../controls/JobStatus";
import { Caption, Paragraph, Stack, Tight } from "../controls/layout";
import { Results } from "../controls/Results";
import { SmallButton } from "../controls/small";
import { designFor } from "../geo/geo-state";
import { useReviewJob } from "../jobs/use-review-job";
import { roleForDetails } from "../review/review";
import type { ViewProps } from "../state/pane";
import { channelsOf } from "../verdicts/analysis";

const MOST_AT_FIRST = 3;

/** The tests that could change a decision, the most valuable first, each with how precise it must be. */
export function TestsToRun({ pane }: ViewProps): ReactElement {
  const job = useReviewJob(pane, "experiments.toRun", undefined);
  const [showsAll, setShowsAll] = useState(false);
  const tests = job.value;
  const lacksSpend = pane.analysis?.rows.some(({ spend, figures }) => figures && spend === undefined);
  const hasUnjudged = channelsOf(pane.analysis).some(({ figures }) => !figures);
  const design = (channel: string): void => {
    designFor(pane, channel);
    pane.goTo("regions");
  };
  return (
    <>
      <JobStatus job={job} label="Ranking the tests" />
      {tests && (
        <Results isOutdated={job.isRunning}>
          {tests.length === 0 && !hasUnjudged && <Paragraph>{TEST_WORDS.noneWorthwhile}</Paragraph>}
          {tests[0]?.worth !== undefined && <Caption>{TEST_WORDS.ranking}</Caption>}
          {tests.length > 0 && (
            <Stack role="list" aria-label="Tests to run">
              {tests.slice(0, showsAll ? undefined : MOST_AT_FIRST).map(({ name, worth, advice }, i) => (
                <div key={name} role="listitem">
                  <Link as="button" style={{ overflowWrap: "anywhere" }} onClick={() => pane.openChannel(name)}>
                    {worth !== undefined && `${i + 1}. `}
                    {name}
                  </Link>
                  <Caption>{advice}</Caption>
                  <SmallButton
                    style={{ marginTop: 4 }}
                    aria-label={`Design this test: ${name}`}
                    onClick={() => design(name)}
                  >
                    Design this test
                  </SmallButton>
                </div>
              ))}
            </Stack>
          )}
          {tests.length > MOST_AT_FIRST && (
            <SmallButton style={{ alignSelf: "start" }} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? `Show the first ${MOST_AT_FIRST}` : `Show all ${tests.length}`}
            </SmallButton>
          )}
          {hasUnjudged && <Caption>{TEST_WORDS.unranked}</Caption>}
          {lacksSpend && (
            <Tight style={{ alignItems: "start" }}>
              <Caption>{TEST_WORDS.needsSpend}</Caption>
              <SmallButton onClick={() => pane.askFor(roleForDetails(pane.review))}>Add a table of spend</SmallButton>
            </Tight>
          )}
        </Results>
      )}
    </>
  );
}
