import type { Pane } from "./pane";

/**
 * Like `useState`, for a half-made choice: it survives a visit to another tab, belongs to the open review, and is not
 * saved. Setting undefined drops it.
 */
export function useDraft<Value>(pane: Pane, name: string): [Value | undefined, (value: Value | undefined) => void] {
  const key = `${pane.review.id} ${name}`;
  return [pane.drafts[key] as Value | undefined, (value) => pane.setDraft(key, value)];
}
