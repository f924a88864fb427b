import type { ReactElement } from "react";
import { ACTIONS } from "../../src/decisions/actions";
import { countOf, formatMoney, formatPercent } from "../../src/format";
import type { ActionTotal } from "../../src/reporting/decisions/summary";
import { useLayout } from "../controls/layout";

/** The whole review in a line: how much spend each action applies to. */
export function ActionTotals({ totals, currency }: { totals: ActionTotal[]; currency?: string }): ReactElement {
  const layout = useLayout();
  const whole = totals.reduce((sum, { spend = NaN }) => sum + spend, 0);
  const parts = [...totals]
    .sort((a, b) => ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action))
    .map(({ action, channels, share }) => {
      const amount = share === undefined ? countOf(channels.length, "channel") : formatPercent(share);
      return action === "check input" ? `check the input of ${amount}` : `${action} ${amount}`;
    })
    .join(", ");
  return (
    <h2 className={layout.heading} data-testid="totals">
      {whole > 0 ? `Of ${formatMoney(whole, currency)} spent: ${parts}` : parts[0].toUpperCase() + parts.slice(1)}.
    </h2>
  );
}
