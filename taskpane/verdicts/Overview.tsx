import { Button, makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { FRAGILE_UP_TO, VERDICTS } from "../../src/decisions/verdict";
import { formatPercent } from "../../src/format";
import { CANNOT_DETECT } from "../../src/reporting/caveats";
import { ChoiceRow } from "../controls/ChoiceRow";
import { useLayout } from "../controls/layout";
import { Notes } from "../controls/Notes";
import { useFaded } from "../controls/Results";
import { useAction } from "../controls/use-action";
import type { Settings } from "../settings/settings";
import type { ViewProps } from "../view-props";
import type { ChannelRow } from "./analysis";
import { OverviewRow } from "./OverviewRow";
import type { Shown } from "./use-verdicts";
import { writeSheet } from "./write-sheet";

const ORDERS: Record<Settings["sort"], { label: string; rank: (row: ChannelRow) => number }> = {
  verdict: { label: "Verdict, worst first", rank: ({ verdict }) => VERDICTS.indexOf(verdict) },
  spend: { label: "Spend, largest first", rank: ({ spend = -1 }) => -spend },
  table: { label: "Order in the table", rank: ({ index }) => index },
};

const useStyles = makeStyles({
  rows: { listStyleType: "none", margin: "0 -12px", padding: 0, borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
});

export function Overview(props: ViewProps & { analysis: Shown }): ReactElement {
  const { analysis, settings, change, verdicts } = props;
  const [styles, layout] = [useStyles(), useLayout()];
  const action = useAction(() => verdicts.client.stop());
  const isBusy = useFaded(verdicts.running !== undefined) || action.isRunning;
  const { rank } = ORDERS[settings.sort];
  const rows = [...analysis.rows].sort((a, b) => Number(a.isPortfolio) - Number(b.isPortfolio) || rank(a) - rank(b));
  const largest = Math.max(
    ...rows.flatMap(({ figures }) => [figures?.tipping.direction ?? 0, Number(figures?.benchmark?.bias) || 0]),
  );
  const end = largest > 0.57 ? 1 : 0.6;
  return (
    <>
      <div className={layout.form} style={{ gridTemplateColumns: "auto minmax(0, 1fr)" }}>
        <ChoiceRow
          label="Sort by"
          value={settings.sort}
          options={Object.entries(ORDERS).map(([sort, { label }]) => [sort as Settings["sort"], label])}
          onChange={(sort) => change({ sort })}
        />
      </div>
      <ul className={styles.rows} aria-label="Channels">
        {rows.map((row) => (
          <OverviewRow
            key={row.index}
            row={row}
            end={end}
            wasOpen={verdicts.closedKey === row.key}
            onOpen={() => verdicts.open(row.key)}
          />
        ))}
      </ul>
      <p className={layout.caption}>
        Each bar is the overstatement that a channel can absorb, on a scale to {formatPercent(end)}. ▼ marks its
        benchmark, and the notch marks {formatPercent(FRAGILE_UP_TO)}, where fragile ends.
      </p>
      <Notes notes={[...analysis.notes, CANNOT_DETECT]} />
      <Button
        appearance="primary"
        disabledFocusable={isBusy}
        onClick={() => action.start("Writing the verdicts", writeSheet(props, analysis))}
      >
        Write verdicts to a sheet
      </Button>
      {action.status}
    </>
  );
}
