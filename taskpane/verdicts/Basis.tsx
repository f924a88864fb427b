import type { ReactElement } from "react";
import { countOf, formatCount, listOf, shorten } from "../../src/format";
import { Caption } from "../controls/layout";
import { SmallLink } from "../controls/small";
import { inWords } from "../in-words";
import { describeAreas } from "../sources/read-areas";
import { type Pane, type ViewProps, readOf } from "../state/pane";
import { type PaneAnalysis, channelsOf } from "./analysis";

/** Which model the results come from, and what was left out of its table. */
export function Basis({ pane, analysis }: ViewProps & { analysis: PaneAnalysis }): ReactElement {
  const areas = (readOf(pane, "roi") ?? readOf(pane, "weekly"))?.cells?.areas;
  return (
    <Caption data-testid="source">
      {pane.isSaved && areas && `${describeAreas(areas)} · `}
      {describeModel(pane, analysis, "brief")}.{" "}
      <SmallLink inline onClick={() => pane.goTo("sources")}>
        What was read
      </SmallLink>
      {hasPick(analysis) && (
        <>
          {" · "}
          <SmallLink inline onClick={() => pane.goTo("compare")}>
            Compare the models
          </SmallLink>
        </>
      )}
    </Caption>
  );
}

export function hasPick({ account }: PaneAnalysis): boolean {
  return account?.pickers.some(({ picked }) => picked) ?? false;
}

/** Above the verdicts it is brief: a reviewer needs to know what was skipped, but not the table's layout. */
export function describeModel(pane: Pane, analysis: PaneAnalysis, length: "brief" | "full" = "full"): string {
  const { account, rows, draws, provenance } = analysis;
  const isFull = length === "full";
  const channels = countOf(channelsOf(analysis).length, "channel");
  if (!pane.review.sources.roi) return `Leeway's own fit to the weekly data · ${channels}`;
  const count =
    draws &&
    (draws[0] === draws[1] ? countOf(draws[0], "draw") : `${formatCount(draws[0])} to ${countOf(draws[1], "draw")}`);
  const picks =
    account?.pickers.flatMap(({ label, picked, options }) =>
      picked ? `${label} ${picked}, one of ${formatCount(options.length)}` : [],
    ) ?? [];
  const model = picks.length > 0 ? picks : [provenance.model && `model ${provenance.model}`];
  const what = rows.length === 1 && count ? [...model, count] : [isFull && account?.layout, ...model, channels, count];
  const skipped = (account?.skipped ?? []).map((item) => shorten(inWords(item), 48));
  return [...what, skipped.length > 0 ? `skipped ${listOf(skipped, 2)}` : isFull && "nothing skipped"]
    .filter(Boolean)
    .join(" · ");
}
