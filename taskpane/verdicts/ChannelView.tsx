import { Button } from "@fluentui/react-components";
import { ArrowLeft16Regular } from "@fluentui/react-icons";
import { type ReactElement, lazy, useEffect, useRef } from "react";
import { ownValue } from "../../src/own-value";
import { CANNOT_DETECT, VERDICT_MEANINGS } from "../../src/reporting/caveats";
import { pictureOf } from "../charts/picture";
import { ProbabilityChart } from "../charts/ProbabilityChart";
import { ActionBadge } from "../controls/ActionBadge";
import { Between, Caption, Heading, Paragraph, Row, Stack, Tight, Title } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { NumberField, ZERO_OR_MORE } from "../controls/NumberField";
import { Questions } from "../controls/Questions";
import { useFaded } from "../controls/Results";
import { Section } from "../controls/Section";
import { Slot } from "../controls/Slot";
import { SmallButton } from "../controls/small";
import { useAction } from "../controls/use-action";
import { VerdictBadge } from "../controls/VerdictBadge";
import type { Work } from "../jobs/newest";
import { newSource } from "../review/review";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { type PaneAnalysis, CLICKED_ROW, type ChannelRow, nameToday } from "./analysis";
import { MarginPrompt } from "./MarginPrompt";
import { returnLine } from "./row-words";
import { TechnicalFigures } from "./TechnicalFigures";

const ChannelTests = lazy(() => import("../experiments/ChannelTests"));
const ChannelWeekly = lazy(() => import("../weekly/ChannelWeekly"));
const BothBiases = lazy(() => import("./BothBiases"));

type Props = ViewProps & { analysis: PaneAnalysis; row: ChannelRow };

/** One channel: what to do and why, its evidence, and further down the figures for an analyst. */
export function ChannelView({ pane, analysis, row }: Props): ReactElement {
  const action = useAction(pane.cancel, analysis);
  const chart = useRef<SVGSVGElement>(null);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.closest("[role=tabpanel]")?.scrollTo(0, 0), []);
  const { figures, name } = row;
  const open = analysis.open?.key === row.key ? analysis.open : undefined;
  const { detail, reading = "", notes = [] } = open ?? {};
  const forAnalyst = figures && detail && { pane, standard: analysis.standard, reading, figures, detail };
  const questions = analysis.questions.filter(({ channels }) => channels.includes(name) || analysis.rows.length === 1);
  const isBusy = useFaded(pane.running !== undefined) || action.isRunning;

  const addPicture = async (): Promise<string> => {
    const picture = await pictureOf(chart.current as SVGSVGElement, `${name}: ${row.verdict}`);
    const sheet = await pane.workbook.addPicture(picture);
    return sheet ? `Added the picture on the sheet "${sheet}".` : "Downloaded the picture.";
  };
  const addFormulas: Work<string> = async (options) => {
    await pane.reread();
    const address = await pane.run("verdicts.drawsColumn", name, options);
    const column = address && newSource([address], ["bottom"]);
    if (column) pane.change(({ writtenColumns = [] }) => ({ writtenColumns: [...writtenColumns, column] }));
    return pane.writeSheet("verdicts.channelSheet", { name, columnId: column?.id }, options);
  };
  return (
    <Stack ref={top}>
      {analysis.rows.length > 1 && <BackButton pane={pane} row={row} />}
      <Conclusion row={row} currency={analysis.provenance.currency} isAsked={!figures && questions.length > 0} />
      <Questions pane={pane} questions={questions} />
      <Slot>{Boolean(figures?.tests.length) && <ChannelTests pane={pane} row={row} />}</Slot>
      {figures && detail && (
        <Tight as="section">
          <Heading>If the model is wrong</Heading>
          <ProbabilityChart
            ref={chart}
            detail={detail}
            tipping={figures.tipping}
            confidence={analysis.standard.confidence}
            benchmark={typeof figures.benchmark?.bias === "number" ? figures.benchmark.bias : undefined}
          />
        </Tight>
      )}
      <MarginPrompt pane={pane} rows={[row]} />
      {!row.isPortfolio && (
        <>
          <Slot>{pane.review.roles && <ChannelWeekly pane={pane} row={row} />}</Slot>
          <TypedBenchmark pane={pane} name={name} />
        </>
      )}
      <Notes notes={[...notes, ...analysis.notes, CANNOT_DETECT]} />
      {forAnalyst && (
        <>
          <Section title="Technical figures" opens>
            <TechnicalFigures {...forAnalyst} />
          </Section>
          <Section title="Direction and spread together">
            <Slot>
              <BothBiases {...forAnalyst} />
            </Slot>
          </Section>
          <Row>
            <Button disabledFocusable={isBusy} onClick={() => action.start("Writing the formulas", addFormulas)}>
              Insert formulas
            </Button>
            <Button disabledFocusable={isBusy} onClick={() => action.start("Drawing the chart", addPicture)}>
              Insert chart
            </Button>
          </Row>
        </>
      )}
      {action.status}
    </Stack>
  );
}

function BackButton({ pane, row }: ViewProps & { row: ChannelRow }): ReactElement {
  const back = useRef<HTMLButtonElement>(null);
  const [clicked, setClicked] = useDraft<string>(pane, CLICKED_ROW);
  const wasClicked = clicked === row.key;
  // The row that was clicked is gone, so the focus moves to the way back. A page opened from the sheet leaves it there.
  useEffect(() => {
    if (wasClicked && document.activeElement === document.body) back.current?.focus();
  }, [wasClicked]);
  const goBack = (): void => {
    pane.openRow(undefined);
    setClicked(row.key);
  };
  return (
    <SmallButton ref={back} icon={<ArrowLeft16Regular />} style={{ alignSelf: "start" }} onClick={goBack}>
      All channels
    </SmallButton>
  );
}

interface ConclusionProps {
  row: ChannelRow;
  currency?: string;
  isAsked: boolean;
}

function Conclusion({ row, currency, isAsked }: ConclusionProps): ReactElement {
  const { name, action, reason, verdict, figures, sentence } = row;
  return (
    <>
      <Tight>
        <Between>
          <Title>{name}</Title>
          {action && <ActionBadge action={action} />}
        </Between>
        {figures && reason && <Paragraph data-testid="reason">{reason}</Paragraph>}
      </Tight>
      <Tight>
        <Between>
          <VerdictBadge of={row} />
          {figures && <Caption as="span">{returnLine(figures, currency)}</Caption>}
        </Between>
        <Paragraph data-testid="sentence">{isAsked ? VERDICT_MEANINGS[verdict] : sentence}</Paragraph>
      </Tight>
    </>
  );
}

function TypedBenchmark({ pane, name }: ViewProps & { name: string }): ReactElement {
  const known = Object.keys(pane.review.choices.typedBenchmarks ?? {});
  const names = [name, ...known.filter((each) => nameToday(pane.analysis, each) === name)];
  const typed = names.flatMap((each) => ownValue(pane.review.choices.typedBenchmarks, each) ?? []);
  return (
    <NumberField
      label="Your own check"
      isPercent
      check={ZERO_OR_MORE}
      value={typed.length > 0 ? Math.max(...typed) : undefined}
      hint="The share of its sales that something you measured, such as price, could explain. The largest check counts."
      onChange={(bias) =>
        pane.choose({
          typedBenchmarks: Object.fromEntries(names.map((each) => [each, each === name ? bias : undefined])),
        })
      }
    />
  );
}
