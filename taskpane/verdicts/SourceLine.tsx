import { Link } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, formatCount, listOf, shorten } from "../../src/format";
import { say } from "../../src/reporting/messages/message";
import { useLayout } from "../controls/layout";
import { useAction } from "../controls/use-action";
import { describeAreas } from "../selection/read-areas";
import type { ViewProps } from "../view-props";
import type { Analysis } from "./analysis";
import { addExample } from "./EmptyState";

/** Which cells the results below come from. */
export function SourceLine({ workbook, verdicts }: ViewProps): ReactElement {
  const layout = useLayout();
  const action = useAction();
  const { analysis, selection } = verdicts;
  return (
    <div data-testid="source">
      <div className={layout.between} style={{ alignItems: "start" }}>
        <p className={layout.caption}>
          <b>{describeAreas(analysis?.sources.roi.areas ?? selection.areas ?? [])}</b>
        </p>
        <Link as="button" style={{ fontSize: 12, flexShrink: 0 }} onClick={() => verdicts.setTyped({})}>
          Type instead
        </Link>
      </div>
      {analysis && analysis.rows.length > 0 && <p className={layout.caption}>{summarise(analysis)}</p>}
      {selection.aside && (
        <p className={layout.caption} role="status">
          {selection.aside} This is the last range read. Select other draws or a table, or{" "}
          <Link
            as="button"
            inline
            style={{ fontSize: 12 }}
            onClick={() => action.start("Adding the example", () => addExample(workbook))}
          >
            add an example sheet
          </Link>
          .
        </p>
      )}
      {action.status}
    </div>
  );
}

function summarise({ account, rows, draws }: Analysis): string {
  const channels = rows.filter(({ isPortfolio }) => !isPortfolio).length;
  const count =
    draws &&
    (draws[0] === draws[1] ? countOf(draws[0], "draw") : `${formatCount(draws[0])} to ${countOf(draws[1], "draw")}`);
  const what = channels === 1 && count ? [count] : [account?.layout, countOf(channels, "channel"), count];
  const skipped = account?.skipped ?? [];
  const left =
    skipped.length === 0
      ? "nothing skipped"
      : `skipped ${listOf(
          skipped.map((item) => shorten(say(item, { face: "pane" }), 48)),
          2,
        )}`;
  return [...what, left].filter(Boolean).join(" · ");
}
