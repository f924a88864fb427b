import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { listOf } from "../../src/format";
import { dateName } from "../../src/geo/panel";
import { GEO_WORDS } from "../../src/reporting/geo/media-brief";
import { COLOURS } from "../charts/colours";
import { TimeChart } from "../charts/TimeChart";
import { JobStatus } from "../controls/JobStatus";
import { Caption, Paragraph, Row, Stack, Tight } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Results } from "../controls/Results";
import { SmallLink } from "../controls/small";
import { useSheetWriter } from "../controls/use-sheet-writer";
import { useKeptDraft } from "../experiments/use-kept-draft";
import { useReviewJob } from "../jobs/use-review-job";
import { SourceRequest } from "../sources/SourceRequest";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { ChannelHeading } from "../weekly/ChannelHeading";
import { GeoDoubt } from "./GeoDoubt";
import { type GeoTestDraft, type SavedTest, changeGeo, draftOf } from "./geo-state";
import type { RegionalSummary, ShownTest } from "./jobs";
import { PlaceboChart } from "./PlaceboChart";
import { TestForm } from "./TestForm";

type Props = ViewProps & { table: RegionalSummary };

/** The chart shows this many times the counted rows. A longer history would hide the effect. */
const SHOWN = { times: 3, fewest: 13 };

/** Each regional test of the review with its result, and the ways to add one. */
export function TestResults({ pane, table, hasTests }: Props & { hasTests: boolean }): ReactElement {
  const job = useReviewJob(pane, "geo.tests", undefined, hasTests);
  const sheet = useSheetWriter(pane, "geo.sheet", "Writing the sheet", pane.review.geo);
  const [draft, setDraft] = useKeptDraft<GeoTestDraft>(pane, "regional test");
  const [removed, setRemoved] = useDraft<SavedTest>(pane, "removed regional test");
  const typed = pane.review.geo?.tests ?? [];
  if (draft) return <TestForm key={draft.replaces} pane={pane} table={table} draft={draft} setDraft={setDraft} />;
  const link = (text: string, label: string, onClick: () => void): ReactElement => (
    <SmallLink aria-label={`${text}: ${label}`} disabled={job.isRunning} onClick={onClick}>
      {text}
    </SmallLink>
  );
  const remove = (at: number): void => {
    setRemoved(typed[at]);
    changeGeo(pane, () => ({ tests: typed.filter((_, i) => i !== at) }));
  };
  return (
    <>
      <JobStatus job={job} label="Reading the tests against placebos" />
      {job.value && (
        <Results isOutdated={job.isRunning}>
          <Stack role="list" aria-label="Regional tests">
            {job.value.map((test, i) => {
              const { typed: at, key, stated } = test;
              const label = `the test of ${stated.channel}`;
              return (
                <Tight key={i} role="listitem">
                  <TestResult pane={pane} table={table} test={test} />
                  <Row>
                    {at !== undefined && link("Edit", label, () => setDraft(draftOf(typed[at], at)))}
                    {at !== undefined && link("Remove", label, () => remove(at))}
                    {pane.review.geo?.accepted?.[key] &&
                      link("Undo my answers", label, () =>
                        changeGeo(pane, ({ accepted = {} }) => ({
                          accepted: Object.fromEntries(Object.entries(accepted).filter(([each]) => each !== key)),
                        })),
                      )}
                  </Row>
                </Tight>
              );
            })}
          </Stack>
          <Caption>{GEO_WORDS.cannotSee}</Caption>
        </Results>
      )}
      {removed && (
        <Caption>
          Removed the test of {removed.channel}.{" "}
          {link("Undo", "the removal", () => {
            changeGeo(pane, () => ({ tests: [...typed, removed] }));
            setRemoved(undefined);
          })}
        </Caption>
      )}
      <Row>
        <Button onClick={() => setDraft({})}>Type in a test</Button>
        <SourceRequest pane={pane} role="geoEvents" label="Add a table" />
        {job.value && <Button onClick={sheet.write}>Write to a sheet</Button>}
      </Row>
      {sheet.status}
    </>
  );
}

function TestResult({ pane, table, test }: Props & { test: ShownTest }): ReactElement {
  const { stated, markets, modelName, result, notes, doubt, key } = test;
  const [start, end] = [stated.start, stated.end].map((date) => dateName(table, date));
  return (
    <>
      <ChannelHeading pane={pane} name={stated.channel} modelName={modelName} />
      <Caption>
        {listOf(markets.length > 0 ? markets : stated.markets)}, from {start} to {end}.
      </Caption>
      {result && <Paragraph>{result.sentence}</Paragraph>}
      {doubt && doubt.code !== table.unvalued?.code && <GeoDoubt pane={pane} doubt={doubt} test={key} />}
      <Notes
        notes={result && test.typed !== undefined && stated.spendChange ? [...notes, GEO_WORDS.spendAsGiven] : notes}
      />
      {result && (
        <>
          <SalesChart result={result} end={stated.end} isNumbered={table.isNumbered} />
          <PlaceboChart effect={result.effect} placebos={result.placebos} description={result.amongPlacebos} />
          <Caption>{result.amongPlacebos}</Caption>
        </>
      )}
    </>
  );
}

function SalesChart({
  result: { series, counted },
  end,
  isNumbered,
}: {
  result: NonNullable<ShownTest["result"]>;
  end: number;
  isNumbered: boolean;
}): ReactElement {
  const rows = series.dates.filter((date) => date >= counted[0]).length;
  const [dates, actual, expected] = [series.dates, series.actual, series.expected].map((values) =>
    values.slice(-Math.max(SHOWN.fewest, SHOWN.times * rows)),
  );
  return (
    <TimeChart
      name="The test markets' sales, and what they would have sold"
      measure="Sales"
      dates={dates}
      isNumbered={isNumbered}
      series={[
        { label: "Test markets", values: actual, line: { stroke: COLOURS.main, strokeWidth: 2 } },
        {
          label: "With no test",
          values: expected,
          line: { stroke: COLOURS.ink, strokeWidth: 1, strokeDasharray: "4 2" },
        },
      ]}
      stretches={[{ start: counted[0], end: dates.findLast((date) => date <= end) ?? end, label: "Test" }]}
    />
  );
}
