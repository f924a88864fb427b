import { useEffect, useMemo, useState } from "react";
import type { Address } from "../../src/sheet-content";
import { type Job, type Work, useJob } from "../jobs/use-job";
import type { Workbook } from "../workbook/workbook";
import { type Edge, clearEdges, grown } from "./grow";
import { type Source, readAreas } from "./read-areas";

/** One edit can fire several events, so they are gathered for this long. */
const SETTLE_MS = 100;

export interface SourceRules {
  /** Where the range grows with its table. By default, at the edges that were clear when it was first read. */
  edges?: Edge[];
  readsHiddenRows?: boolean;
}

const AS_SELECTED: SourceRules = {};

/** The cells of `areas`, read again whenever their sheet changes. `rules` must keep its identity. */
export function useSource(
  workbook: Workbook,
  areas: Address[] | Address | undefined,
  rules: SourceRules = AS_SELECTED,
): Job<Source> {
  const [edits, setEdits] = useState(0);
  const key = JSON.stringify([areas ?? []].flat());
  const list = useMemo(() => JSON.parse(key) as Address[], [key]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopListening = workbook.onCellsChanged((sheet) => {
      if (!list.some((area) => area.sheet === sheet)) return;
      clearTimeout(timer);
      timer = setTimeout(() => setEdits((count) => count + 1), SETTLE_MS);
    });
    return () => {
      clearTimeout(timer);
      stopListening();
    };
  }, [workbook, list]);

  const locate = useMemo(() => locator(workbook, list, rules), [workbook, list, rules]);
  const work = useMemo(
    (): Work<Source> | undefined =>
      list.length > 0
        ? async (options) => readAreas(workbook, await locate(), options, rules.readsHiddenRows)
        : undefined,
    // eslint-disable-next-line react-hooks/exhaustive-deps -- an edit makes it new work
    [locate, edits],
  );
  return useJob(work);
}

/** Returns the function that finds where the table is now. */
function locator(workbook: Workbook, areas: Address[], rules: SourceRules): () => Promise<Address[]> {
  let { edges } = rules;
  return async () => {
    if (areas.length > 1) return areas;
    if (edges) return [await grown(workbook, areas[0], edges)];
    edges = await clearEdges(workbook, areas[0]);
    return areas;
  };
}
