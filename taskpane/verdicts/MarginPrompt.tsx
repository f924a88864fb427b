import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { useLayout } from "../controls/layout";
import { Notice } from "../controls/Notice";
import { MARGIN_FIELD } from "../frame/DecisionBar";
import type { ViewProps } from "../state/pane";
import type { ChannelRow } from "./analysis";

/** Without a margin every channel looks better than it is, so this comes before the verdicts. */
export function MarginPrompt({ pane, rows }: ViewProps & { rows: ChannelRow[] }): ReactElement | null {
  const layout = useLayout();
  if (!rows.some(({ figures }) => figures?.findings.onRevenue)) return null;
  return (
    <Notice intent="question">
      <b>What is your margin?</b> Without it, spend is set against revenue, before costs of goods.{" "}
      <Link
        as="button"
        inline
        className={layout.smallLink}
        onClick={() => document.getElementById(MARGIN_FIELD)?.focus()}
      >
        Type it below
      </Link>
      {rows.length > 1 && (
        <>
          , or{" "}
          <Link as="button" inline className={layout.smallLink} onClick={() => pane.askFor("details")}>
            select a table of margins
          </Link>
        </>
      )}
      .
    </Notice>
  );
}
