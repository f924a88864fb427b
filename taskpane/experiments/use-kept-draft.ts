import type { Pane } from "../state/pane";
import { useDraft } from "../state/use-draft";

/** A draft that starts a review if none is open: the next selection would otherwise replace the model, and the draft with it. */
export function useKeptDraft<Value>(pane: Pane, name: string): ReturnType<typeof useDraft<Value>> {
  const [draft, setDraft] = useDraft<Value>(pane, name);
  return [
    draft,
    (value) => {
      if (!pane.isSaved) pane.change({});
      setDraft(value);
    },
  ];
}
