import { Button, makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { ACTIONS } from "../../src/decisions/actions";
import { VERDICTS } from "../../src/decisions/verdict";
import { CANNOT_DETECT } from "../../src/reporting/caveats";
import { ChoiceField } from "../controls/ChoiceRow";
import { Notes } from "../controls/Notes";
import { useFaded } from "../controls/Results";
import { useSheetWriter } from "../controls/use-sheet-writer";
import type { Review } from "../review/review";
import { NextSteps } from "../sources/NextSteps";
import type { ViewProps } from "../state/pane";
import { useDraft } from "../state/use-draft";
import { ActionTotals } from "./ActionTotals";
import { type PaneAnalysis, CLICKED_ROW, type ChannelRow } from "./analysis";
import { Glossary } from "./Glossary";
import { MarginPrompt } from "./MarginPrompt";
import { OverviewRow } from "./OverviewRow";

const ORDERS: Record<Review["sort"], { label: string; rank: (row: ChannelRow) => number }> = {
  action: { label: "Action, most urgent first", rank: ({ action = "keep" }) => ACTIONS.indexOf(action) },
  verdict: { label: "Verdict, worst first", rank: ({ verdict }) => VERDICTS.indexOf(verdict) },
  spend: { label: "Spend, largest first", rank: ({ spend = -1 }) => -spend },
  table: { label: "Order in the table", rank: ({ index }) => index },
};

const useStyles = makeStyles({
  rows: { listStyleType: "none", margin: "0 -12px", padding: 0, borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

export function Overview({ pane, analysis }: ViewProps & { analysis: PaneAnalysis }): ReactElement {
  const { review } = pane;
  const styles = useStyles();
  const sheet = useSheetWriter(pane, "verdicts.sheet", "Writing the verdicts", analysis);
  const isBusy = useFaded(pane.running !== undefined) || sheet.isRunning;
  const [clicked, setClicked] = useDraft<string>(pane, CLICKED_ROW);
  const { rank } = ORDERS[review.sort];
  const rows = [...analysis.rows].sort((a, b) => Number(a.isPortfolio) - Number(b.isPortfolio) || rank(a) - rank(b));
  const largest = Math.max(
    ...rows.flatMap(({ figures }) => [figures?.tipping.direction ?? 0, figures?.evidence.error ?? 0]),
  );
  const waiting = new Set(analysis.questions.flatMap(({ channels }) => channels));
  const end = largest > 0.57 ? 1 : 0.6;
  return (
    <>
      <MarginPrompt pane={pane} rows={rows} />
      <ActionTotals totals={analysis.totals} />
      <ul className={styles.rows} aria-label="Channels">
        {rows.map((row) => (
          <OverviewRow
            key={row.key}
            row={row}
            end={end}
            isAsked={waiting.has(row.name)}
            hasWayForward={!row.figures && !row.isPortfolio && !waiting.has(row.name) && !review.sources.roi}
            currency={analysis.provenance.currency}
            onReturn={clicked === row.key ? () => setClicked(undefined) : undefined}
            onOpen={() => {
              pane.openRow(row.key);
              setClicked(row.key);
            }}
          />
        ))}
      </ul>
      <ChoiceField
        isSnug
        label="Sort by"
        value={review.sort}
        options={Object.entries(ORDERS).map(([sort, { label }]) => [sort as Review["sort"], label])}
        onChange={(sort) => pane.change({ sort })}
      />
      <NextSteps pane={pane} most={2} without="margin" />
      <Glossary rows={rows} end={end} />
      <Notes notes={[...analysis.notes, CANNOT_DETECT]} />
      <Button disabledFocusable={isBusy} onClick={sheet.write}>
        Write verdicts to a sheet
      </Button>
      {sheet.status}
    </>
  );
}
