import { useEffect, useRef, useState } from "react";
import { reasonFor } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import type { Workbook } from "../workbook/workbook";
import { cellCount } from "./read-areas";

export interface Followed {
  /** The last selection of several cells. It outlives a click elsewhere, so a user can type beside a result. */
  areas?: Address[];
  /** Why the present selection is not `areas`. */
  aside?: string;
}

/** Follows the selection while `isFollowing`. The second result points the pane at a range without selecting it. */
export function useSelection(workbook: Workbook, isFollowing: boolean): [Followed, (areas: Address[]) => void] {
  const [followed, setFollowed] = useState<Followed>({});
  const turns = useRef(0);
  const hasAreas = useRef(false);

  useEffect(() => {
    if (!isFollowing) return undefined;
    const look = async (): Promise<void> => {
      const turn = ++turns.current;
      const next = await selectionIn(workbook);
      if (turn !== turns.current) return;
      hasAreas.current ||= next.areas !== undefined;
      setFollowed(({ areas }) => ({ areas, ...next }));
    };
    // Coming back from another view, the selection is that view's, so only a fresh one counts.
    if (!hasAreas.current) void look();
    return workbook.onSelectionChanged(() => void look());
  }, [workbook, isFollowing]);

  const show = (areas: Address[]): void => {
    turns.current++;
    hasAreas.current = true;
    setFollowed({ areas });
  };
  return [followed, show];
}

export async function selectionIn(workbook: Workbook): Promise<Followed> {
  try {
    const selection = await workbook.selection();
    if (selection.kind === "object") return { aside: "A chart or picture is selected." };
    const cells = cellCount(selection.areas);
    return cells > 1
      ? { areas: selection.areas }
      : { aside: cells === 1 ? "Only one cell is selected." : "The selection is empty." };
  } catch (error) {
    return { aside: reasonFor(error) };
  }
}
