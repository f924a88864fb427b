import type { Review } from "../review/review";
import type { Pane } from "../state/pane";

export type SavedGeo = NonNullable<Review["geo"]>;
export type SavedTest = NonNullable<SavedGeo["tests"]>[number];

/** Changes what the review keeps of regional tests. */
export function changeGeo({ change }: Pick<Pane, "change">, edit: (geo: SavedGeo) => SavedGeo): void {
  change(({ geo = {} }) => ({ geo: { ...geo, ...edit(geo) } }));
}

/** Opens the designs for one channel. Its spend is its own, so another's does not carry over. */
export function designFor(pane: Pick<Pane, "change">, channel: string): void {
  changeGeo(pane, ({ request }) => ({
    request: request?.channel === channel ? request : { channel, exclude: request?.exclude },
  }));
}

export interface GeoTestDraft extends Partial<SavedTest> {
  /** The place of the review's test that it will replace. */
  replaces?: number;
}

/** A saved test, to be edited. A draft with no `spend` takes the channel's usual column, which would drop a typed change. */
export function draftOf(test: SavedTest, replaces: number): GeoTestDraft {
  return { ...test, replaces, spend: test.spend ?? (test.spendChange === undefined ? undefined : "") };
}
