import type { ReactElement } from "react";
import { Notice } from "../controls/Notice";
import { SmallLink } from "../controls/small";
import { MARGIN_FIELD } from "../frame/DecisionBar";
import { roleForDetails } from "../review/review";
import type { ViewProps } from "../state/pane";
import type { ChannelRow } from "./analysis";

/** Without a margin every channel looks better than it is, so this comes before the verdicts. */
export function MarginPrompt({ pane, rows }: ViewProps & { rows: ChannelRow[] }): ReactElement | null {
  if (!rows.some(({ figures }) => figures?.findings.onRevenue)) return null;
  return (
    <Notice intent="question">
      <b>What is your margin?</b> Without it, spend is set against revenue, before costs of goods.{" "}
      <SmallLink inline onClick={() => document.getElementById(MARGIN_FIELD)?.focus()}>
        Type it below
      </SmallLink>
      {rows.length > 1 && (
        <>
          , or{" "}
          <SmallLink inline onClick={() => pane.askFor(roleForDetails(pane.review))}>
            select a table of margins
          </SmallLink>
        </>
      )}
      .
    </Notice>
  );
}
