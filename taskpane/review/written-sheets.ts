import { markOf } from "../../src/memory";
import type { PaneState } from "../state/pane";
import { inOrder } from "./same";
import { type Review, adoptedPlanOf, hasRegionalTests, newSource, sourcesByRole } from "./review";

// A written sheet follows the review's cells, but not its later choices or a later filter. The pane says when they part.

type Shown = Pick<PaneState, "review" | "reads">;
type Watched = NonNullable<Review["writtenSheets"]>[number];

/** What to keep of a sheet that was written from the review as it is shown. */
export function watchOf(sheet: string, shown: Shown, hasPlan: boolean): Watched {
  const title = { sheet, row: 0, column: 0, rowCount: 1, columnCount: 1 };
  return { ...newSource([title], []), digest: digestOf(shown, hasPlan), hasPlan };
}

/** The written sheets that can give other results than the pane. One that has been deleted differs from nothing. */
export function sheetsBehind(shown: Shown): { id: string; sheet: string }[] {
  return (shown.review.writtenSheets ?? []).flatMap(({ id, digest, hasPlan }) => {
    const [title] = shown.reads.get(id)?.cells?.areas ?? [];
    return title && digest !== digestOf(shown, hasPlan) ? { id, sheet: title.sheet } : [];
  });
}

/** Roles are left out, since a sheet's own are read and compared. */
function digestOf({ review, reads }: Shown, hasPlan: boolean): string {
  const { confidence, heldSpread, measured, typedEstimate, typedTests = [], multiple = 1, events = [] } = review;
  const { tables, locked, ...choices } = review.choices;
  const sources = sourcesByRole(review)
    .filter(([role]) => role !== "other" && (hasPlan || (role !== "plan" && role !== "limits")))
    .filter(([role]) => role !== "geo" || hasRegionalTests(review))
    .map(([role, { id, areas }]) => [role, areas[0].tie ?? id, tables?.[role], reads.get(id)?.cells?.hiddenRows ?? 0]);
  const said = [confidence, heldSpread, choices, measured, typedEstimate, typedEstimate && tables?.roi, typedTests];
  // An id says nothing of the plan, and is another once the file has been opened beside others.
  const adopted = adoptedPlanOf(review) && { ...review.adopted, insteadOf: undefined };
  const ofPlan = hasPlan && [review.moves, adopted, review.budget, locked];
  const regional = hasRegionalTests(review) && [review.geo?.tests, review.geo?.roles, review.geo?.accepted];
  return markOf(JSON.stringify([said, multiple, events, regional, sources, ofPlan], inOrder));
}
