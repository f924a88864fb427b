import { Button, makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { formatNumber } from "../../src/format";
import { isRefused } from "../../src/refusal";
import { WEEKLY_WORDS, carryoverLabel, fitSentence } from "../../src/reporting/regression/plain-words";
import { COLOURS } from "../charts/colours";
import { TimeChart } from "../charts/TimeChart";
import { ChoiceField } from "../controls/ChoiceRow";
import { JobStatus } from "../controls/JobStatus";
import { Caption, PlainList, Row, Tight, Title } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { Notice } from "../controls/Notice";
import { type NumberCheck, NumberField } from "../controls/NumberField";
import { Questions } from "../controls/Questions";
import { Results } from "../controls/Results";
import { Section } from "../controls/Section";
import { useSheetWriter } from "../controls/use-sheet-writer";
import { useReviewJob } from "../jobs/use-review-job";
import { hasOwnModel } from "../review/review";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { channelsOf } from "../verdicts/analysis";
import { ChannelHeading } from "./ChannelHeading";
import { ChannelInDepth } from "./ChannelInDepth";
import type { WeeklyChannel, WeeklyFit } from "./jobs";
import { DatesLeftOut, WayForward } from "./WayForward";

const useStyles = makeStyles({
  item: { padding: "6px 0", borderBottom: `1px solid ${tokens.colorNeutralStroke3}` },
});

const ALL_MARKETS = "";
const ONE_OR_MORE: NumberCheck = (value) => (value >= 1 ? undefined : "Type 1 or more.");

/** What the weekly table gives under its confirmed roles. */
export function WeeklyResults({ pane }: ViewProps): ReactElement {
  const styles = useStyles();
  const job = useReviewJob(pane, "weekly.fit", undefined);
  const sheet = useSheetWriter(pane, "weekly.sheet", "Writing the formulas", pane.analysis);
  const [chosen, setChosen] = useDraft<string>(pane, "weekly channel");
  const { review, analysis } = pane;
  const fit = job.value;
  if (!fit) return <JobStatus job={job} label="Fitting the weekly data" />;
  const channel = fit.channels.find(({ name }) => name === chosen) ?? fit.channels[0];
  const hasChecks = review.roles?.some(({ role }) => role === "confounder");
  const seeVerdicts = (): void => {
    pane.openRow(undefined);
    pane.goTo("verdicts");
  };
  return (
    <>
      <JobStatus job={job} label="Fitting the weekly data" />
      <Results isOutdated={job.isRunning}>
        {!hasChecks && <Notice intent="warning">{WEEKLY_WORDS.noConfounder}</Notice>}
        <Questions pane={pane} questions={analysis?.questions} refused={analysis?.refused} />
        <div>
          <Title>{hasOwnModel(review) ? "The model's verdicts, checked" : "What the weekly data says"}</Title>
          <PlainList aria-label="Weekly channels">
            {fit.channels.map((each) => (
              <li key={each.name} className={styles.item}>
                <ChannelLine pane={pane} channel={each} />
              </li>
            ))}
          </PlainList>
        </div>
        {analysis?.rows.some(({ figures }) => figures?.findings.onRevenue) && (
          <Caption>{WEEKLY_WORDS.onRevenue}</Caption>
        )}
        <DatesLeftOut pane={pane} />
        <Row>
          <Button appearance="primary" onClick={seeVerdicts}>
            See the verdicts
          </Button>
          <Button disabledFocusable={sheet.isRunning} onClick={sheet.write}>
            Write live formulas
          </Button>
        </Row>
        {sheet.status}
        {fit.isDated && (
          <Section title="The fit over time" opens>
            <FitOverTime pane={pane} fit={fit} />
          </Section>
        )}
        <Section title="One channel in depth" opens>
          <ChoiceField
            label="Channel"
            value={channel.name}
            options={fit.channels.map(({ name }) => name)}
            onChange={setChosen}
          />
          <ChannelInDepth key={channel.name} pane={pane} fit={fit} channel={channel} />
        </Section>
        {hasChecks && (
          <Section title="A harder check" opens={review.multiple !== undefined}>
            <NumberField
              label="Times as strong"
              placeholder="1"
              hint={WEEKLY_WORDS.multiple}
              check={ONE_OR_MORE}
              value={review.multiple}
              onChange={(multiple) => pane.change({ multiple })}
            />
          </Section>
        )}
        {fit.notes.length > 0 && (
          <Section title="How the table was read" opens>
            <Notes notes={fit.notes} />
          </Section>
        )}
      </Results>
    </>
  );
}

function ChannelLine({ pane, channel }: ViewProps & { channel: WeeklyChannel }): ReactElement {
  const { name, modelName, fit } = channel;
  const row = channelsOf(pane.analysis).find((each) => each.name === modelName);
  return (
    <Tight>
      <ChannelHeading pane={pane} name={name} modelName={modelName} />
      {!isRefused(fit) && (
        <Caption>
          Returns {formatNumber(fit.roi.estimate)} ± {formatNumber(fit.se)}
          {hasOwnModel(pane.review) && " in the weekly data"} · {carryoverLabel(channel)}
        </Caption>
      )}
      {!row && Boolean(pane.analysis?.rows.length) && <Caption>{WEEKLY_WORDS.notInModel}</Caption>}
      <WayForward pane={pane} channel={channel} reason={row?.figures ? undefined : row?.reason} />
    </Tight>
  );
}

function FitOverTime({ pane, fit: { markets, outcome } }: ViewProps & { fit: WeeklyFit }): ReactElement {
  const [chosen, setChosen] = useDraft<string>(pane, "weekly market");
  const market = markets.find((each) => each === chosen && each !== ALL_MARKETS);
  const job = useReviewJob(pane, "weekly.overTime", { market });
  const over = job.value;
  const isValued = pane.review.roles?.some(({ value }) => value !== undefined);
  return (
    <>
      {markets.length > 1 && (
        <ChoiceField
          label="Market"
          value={market ?? ALL_MARKETS}
          options={[[ALL_MARKETS, "All markets"], ...markets]}
          onChange={setChosen}
        />
      )}
      <JobStatus job={job} label="Drawing the fit" />
      {over && over.dates.length > 1 && (
        <Results isOutdated={job.isRunning}>
          <TimeChart
            name={`Actual and fitted ${outcome}`}
            measure={isValued ? "Revenue" : outcome}
            dates={over.dates}
            series={[
              { label: "Actual", values: over.actual, line: { stroke: COLOURS.second, strokeWidth: 1 } },
              { label: "Fitted", values: over.fitted, line: { stroke: COLOURS.main, strokeWidth: 1.4 } },
            ]}
          />
          <Caption>{fitSentence(over)}</Caption>
        </Results>
      )}
    </>
  );
}
