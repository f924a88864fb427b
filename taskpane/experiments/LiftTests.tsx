import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { TypedTest } from "../../src/analysis/inputs";
import { formatDate, formatNumber } from "../../src/format";
import { KIND_MEANINGS, TEST_WORDS } from "../../src/reporting/decisions/lift-tests";
import { JobStatus } from "../controls/JobStatus";
import { Between, Caption, Row, Stack, Tight } from "../controls/layout";
import { Results } from "../controls/Results";
import { SmallLink } from "../controls/small";
import { useReviewJob } from "../jobs/use-review-job";
import { hasRegionalTests } from "../review/review";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { channelsOf, nameToday } from "../verdicts/analysis";
import { ChannelHeading } from "../weekly/ChannelHeading";
import { BorrowedDoubt } from "./BorrowedDoubt";
import { type TestDraft, TypedTestForm } from "./TypedTestForm";
import { useKeptDraft } from "./use-kept-draft";

/** The review's lift tests, from a table or typed in, with what each channel's found. */
export function LiftTests({ pane }: ViewProps): ReactElement {
  const { sources, typedTests = [] } = pane.review;
  const channels = channelsOf(pane.analysis).map(({ name }) => name);
  const hasTests = sources.tests !== undefined || typedTests.length > 0 || hasRegionalTests(pane.review);
  const job = useReviewJob(pane, "experiments.findings", undefined, hasTests && channels.length > 0);
  const [draft, setDraft] = useKeptDraft<TestDraft>(pane, "typed test");
  const [removed = [], setRemoved] = useDraft<TypedTest[]>(pane, "removed tests");
  const toggle = (test: TypedTest, isRemoved: boolean): void => {
    const moved = (list: TypedTest[], isAdded: boolean): TypedTest[] =>
      isAdded ? [...list, test] : list.filter((each) => each !== test);
    pane.change({ typedTests: moved(typedTests, isRemoved) });
    setRemoved(moved(removed, !isRemoved));
  };
  return (
    <>
      {!hasTests && <Caption>{TEST_WORDS.purpose}</Caption>}
      <JobStatus job={job} label="Reading the tests" />
      {job.value && (
        <Results isOutdated={job.isRunning}>
          <Stack role="list" aria-label="Tested channels">
            {job.value.map(({ name, sentences, figures }) => (
              <Tight key={name} role="listitem">
                <ChannelHeading pane={pane} name={name} modelName={name} />
                {figures.map((line) => (
                  <Caption key={line}>
                    <b>{line}</b>
                  </Caption>
                ))}
                <Caption>{sentences.join(" ")}</Caption>
              </Tight>
            ))}
          </Stack>
        </Results>
      )}
      {hasTests && <BorrowedDoubt pane={pane} />}
      {[...typedTests, ...removed].map((test, i) => {
        const { channel, kind, value, se, date } = test;
        const isRemoved = i >= typedTests.length;
        const verb = isRemoved ? "Undo" : "Remove";
        const words = `${nameToday(pane.analysis, channel)}, ${KIND_MEANINGS[kind].toLowerCase()}: ${formatNumber(value)} ± ${formatNumber(se)}${date ? `, ended ${formatDate(date)}` : ""}`;
        return (
          <Between key={i}>
            <Caption as="span">
              {isRemoved ? "Removed" : "Typed in"}: {words}
            </Caption>
            <SmallLink
              style={{ flexShrink: 0 }}
              aria-label={`${verb}: ${words}`}
              onClick={() => toggle(test, isRemoved)}
            >
              {verb}
            </SmallLink>
          </Between>
        );
      })}
      {draft && channels.length > 0 ? (
        <TypedTestForm pane={pane} channels={channels} draft={draft} setDraft={setDraft} />
      ) : (
        <Row>
          <SourceRequest pane={pane} role="tests" label="Add a table" />
          {channels.length > 0 && <Button onClick={() => setDraft({ kind: "whole" })}>Type in a test</Button>}
        </Row>
      )}
      {(pane.wanted === "tests" ||
        (sources.tests && pane.analysis?.refused && pane.analysis.questions.length === 0)) && (
        <Caption>{TEST_WORDS.layouts}</Caption>
      )}
    </>
  );
}
