import { useEffect, useMemo, useState } from "react";
import type { Address } from "../../src/sheet-content";
import { type Job, type Work, useJob } from "../jobs/use-job";
import type { Workbook } from "../workbook/workbook";
import { type Growth, grown } from "./grow";
import { type Source, readAreas } from "./read-areas";

/** One edit can fire several events, so they are gathered for this long. */
const SETTLE_MS = 100;

const FIXED: Growth[] = [];

/** The cells of `areas`, read again whenever their sheet changes. `growth` must keep its identity. */
export function useSource(
  workbook: Workbook,
  areas: Address[] | Address | undefined,
  growth: Growth[] = FIXED,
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

  const work = useMemo(
    (): Work<Source> | undefined =>
      list.length > 0
        ? async (options) =>
            readAreas(workbook, await Promise.all(list.map((area) => grown(workbook, area, growth))), options)
        : undefined,
    // eslint-disable-next-line react-hooks/exhaustive-deps -- an edit makes it new work
    [workbook, list, growth, edits],
  );
  return useJob(work);
}
