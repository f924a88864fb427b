import { Link } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { TEST_WORDS } from "../../src/reporting/decisions/lift-tests";
import { JobStatus } from "../controls/JobStatus";
import { useLayout } from "../controls/layout";
import { Results } from "../controls/Results";
import { SmallButton } from "../controls/small";
import { designFor } from "../geo/geo-state";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";
import { channelsOf } from "../verdicts/analysis";

const MOST_AT_FIRST = 3;

/** The tests that could change a decision, the most valuable first, each with how precise it must be. */
export function TestsToRun({ pane }: ViewProps): ReactElement {
  const layout = useLayout();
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
          {tests.length === 0 && !hasUnjudged && <p className={layout.text}>{TEST_WORDS.noneWorthwhile}</p>}
          {tests[0]?.worth !== undefined && <p className={layout.caption}>{TEST_WORDS.ranking}</p>}
          {tests.length > 0 && (
            <div className={layout.stack} role="list" aria-label="Tests to run">
              {tests.slice(0, showsAll ? undefined : MOST_AT_FIRST).map(({ name, worth, advice }, i) => (
                <div key={name} role="listitem">
                  <Link as="button" style={{ overflowWrap: "anywhere" }} onClick={() => pane.openChannel(name)}>
                    {worth !== undefined && `${i + 1}. `}
                    {name}
                  </Link>
                  <p className={layout.caption}>{advice}</p>
                  <SmallButton
                    style={{ marginTop: 4 }}
                    aria-label={`Design this test: ${name}`}
                    onClick={() => design(name)}
                  >
                    Design this test
                  </SmallButton>
                </div>
              ))}
            </div>
          )}
          {tests.length > MOST_AT_FIRST && (
            <SmallButton style={{ alignSelf: "start" }} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? `Show the first ${MOST_AT_FIRST}` : `Show all ${tests.length}`}
            </SmallButton>
          )}
          {hasUnjudged && <p className={layout.caption}>{TEST_WORDS.unranked}</p>}
          {lacksSpend && (
            <div className={layout.tight} style={{ alignItems: "start" }}>
              <p className={layout.caption}>{TEST_WORDS.needsSpend}</p>
              <SmallButton onClick={() => pane.askFor("details")}>Add a table of spend</SmallButton>
            </div>
          )}
        </Results>
      )}
    </>
  );
}
