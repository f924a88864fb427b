import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { hasCode } from "../../src/refusal";
import { NATURAL_WORDS } from "../../src/reporting/regression/natural-experiments";
import { COLOURS } from "../charts/colours";
import { type MarkedStretch, TimeChart } from "../charts/TimeChart";
import { ChoiceRow } from "../controls/ChoiceRow";
import { JobStatus } from "../controls/JobStatus";
import { Caption, FormGrid, Paragraph, Row } from "../controls/layout";
import { Results } from "../controls/Results";
import { SmallButton } from "../controls/small";
import { useSheetWriter } from "../controls/use-sheet-writer";
import { useReviewJob } from "../jobs/use-review-job";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { BorrowedDoubt } from "./BorrowedDoubt";
import { CandidateCard, type OtherWeeks, OtherWeeksForm } from "./CandidateCard";
import { type Series, keyOfWeeks } from "./events";
import type { NaturalExperiments as Found } from "./natural-jobs";

const ALL_MARKETS = "";

export function NaturalExperiments({ pane }: ViewProps): ReactElement {
  const { sources, roles, events = [] } = pane.review;
  const isReady = Boolean(sources.weekly && roles?.some(({ role }) => role === "date"));
  const job = useReviewJob(pane, "experiments.natural", undefined, isReady);
  const refused = pane.analysis?.refused;
  return (
    <>
      <Caption>
        {NATURAL_WORDS.purpose} {!isReady && NATURAL_WORDS.needsWeeklyData}
      </Caption>
      {!isReady && (
        <Row>
          <Button onClick={() => pane.goTo("weekly")}>Go to the weekly data</Button>
          {events.length > 0 && <Button onClick={() => pane.change({ events: undefined })}>Undo every cause</Button>}
        </Row>
      )}
      {!(refused && hasCode(refused, "inWeeklyTable")) && <JobStatus job={job} label="Searching the spend" />}
      {job.value && <Candidates pane={pane} found={job.value} isOutdated={job.isRunning} />}
    </>
  );
}

/** One channel's spend at a time, with its candidates numbered on the chart and under it. */
function Candidates({ pane, found, isOutdated }: ViewProps & { found: Found; isOutdated: boolean }): ReactElement {
  const { candidates } = found;
  const { sources, typedTests } = pane.review;
  const [chosen, setChosen] = useDraft<Series>(pane, "spend series");
  const [other, setOther] = useDraft<OtherWeeks>(pane, "other weeks");
  const sheet = useSheetWriter(pane, "experiments.sheet", "Writing the formulas", pane.analysis);
  // Weeks whose channel or market has gone must stay in reach, to be undone.
  const channels = [...new Set([...found.channels, ...candidates.map(({ channel }) => channel)])];
  const markets = [...new Set([...found.markets, ...candidates.flatMap(({ market }) => market ?? [])])];
  const first = candidates.find(({ outcome }) => outcome?.kind === "broken") ?? candidates.at(0);
  const isThere =
    chosen && channels.includes(chosen.channel) && markets.includes(chosen.market ?? "") === !!chosen.market;
  const { channel, market }: Series = isThere ? chosen : (first ?? { channel: channels[0] });
  const ofChannel = (name: string): typeof candidates => candidates.filter((each) => each.channel === name);
  const inMarket = (name?: string): typeof candidates => ofChannel(channel).filter((each) => each.market === name);
  const counted = (label: string, { length }: unknown[]): string => (length > 0 ? `${label} (${length})` : label);
  const shown = inMarket(market).sort((a, b) => a.start - b.start);
  const stretches: MarkedStretch[] = shown.map(({ start, end }, i) => ({ start, end, label: String(i + 1) }));
  if (other?.start !== undefined && other.end !== undefined && other.start <= other.end)
    stretches.push({ start: other.start, end: other.end, label: "new" });
  return (
    <Results isOutdated={isOutdated}>
      <Paragraph>{found.found}</Paragraph>
      <FormGrid>
        <ChoiceRow
          label="Spend of"
          value={channel}
          options={channels.map((name) => [name, counted(name, ofChannel(name))])}
          onChange={(name) => setChosen({ channel: name, market: ofChannel(name)[0]?.market })}
        />
        {markets.length > 0 && (
          <ChoiceRow
            label="Market"
            value={market ?? ALL_MARKETS}
            options={[
              [ALL_MARKETS, counted("All markets", inMarket())],
              ...markets.map((name): [string, string] => [name, counted(name, inMarket(name))]),
            ]}
            onChange={(name) => setChosen({ channel, market: name || undefined })}
          />
        )}
      </FormGrid>
      <SpendChart pane={pane} series={{ channel, market }} stretches={stretches} />
      {shown.map((candidate, i) => (
        <CandidateCard key={keyOfWeeks(candidate)} pane={pane} candidate={candidate} number={i + 1} />
      ))}
      {!sources.tests && !typedTests?.length && <BorrowedDoubt pane={pane} />}
      {other && <OtherWeeksForm pane={pane} series={{ channel, market }} draft={other} setDraft={setOther} />}
      <Row>
        {!other && <SmallButton onClick={() => setOther({})}>Enter other weeks</SmallButton>}
        <SmallButton disabledFocusable={sheet.isRunning} onClick={sheet.write}>
          Write live formulas
        </SmallButton>
      </Row>
      {sheet.status}
    </Results>
  );
}

function SpendChart({
  pane,
  series,
  stretches,
}: ViewProps & { series: Series; stretches: MarkedStretch[] }): ReactElement {
  const job = useReviewJob(pane, "experiments.spend", series);
  const { dates = [], spend = [] } = job.value ?? {};
  return (
    <Results isOutdated={job.isRunning}>
      <JobStatus job={job} label="Drawing the spend" />
      {dates.length > 1 && (
        <TimeChart
          name={`Spend of ${series.channel}`}
          measure="Spend"
          dates={dates}
          series={[{ label: "Spend", values: spend, line: { stroke: COLOURS.main, strokeWidth: 1.25 } }]}
          stretches={stretches.filter(({ start, end }) => end >= dates[0] && start <= dates[dates.length - 1])}
          startsAtZero
        />
      )}
    </Results>
  );
}
