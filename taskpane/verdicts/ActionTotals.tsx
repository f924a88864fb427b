import type { ReactElement } from "react";
import { ACTIONS } from "../../src/decisions/actions";
import { capitalised, countOf } from "../../src/format";
import { type ActionTotal, shareInWords } from "../../src/reporting/decisions/summary";
import { Heading } from "../controls/layout";

/** The whole review in a line: "Reduce 2 channels (30% of spend), keep 3 (70%)." */
export function ActionTotals({ totals }: { totals: ActionTotal[] }): ReactElement {
  const line = [...totals]
    .sort((a, b) => ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action))
    .map(({ action, channels: { length }, share }, i) => {
      const part = share === undefined ? "" : ` (${shareInWords(share)}${i === 0 ? " of spend" : ""})`;
      return `${action === "check input" ? "check the input of" : action} ${i === 0 ? countOf(length, "channel") : length}${part}`;
    })
    .join(", ");
  return (
    <Heading as="h2" data-testid="totals">
      {capitalised(line)}.
    </Heading>
  );
}
