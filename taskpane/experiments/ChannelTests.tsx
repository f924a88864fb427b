import type { ReactElement } from "react";
import { formatNumber } from "../../src/format";
import { testLabel } from "../../src/reporting/decisions/lift-tests";
import { FigureTable } from "../controls/FigureTable";
import type { ViewProps } from "../state/pane";
import type { ChannelRow } from "../verdicts/analysis";

/** On the page of a channel that has tests. */
export default function ChannelTests({ row }: ViewProps & { row: ChannelRow }): ReactElement {
  const tests = row.figures?.tests ?? [];
  return (
    <FigureTable
      caption="Its tests"
      rows={tests.map((test) => [testLabel(test), formatNumber(test.roi), test.finding])}
    />
  );
}
