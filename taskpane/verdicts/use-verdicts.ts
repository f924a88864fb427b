import { useEffect, useMemo, useState } from "react";
import type { Address } from "../../src/sheet-content";
import { JobClient } from "../jobs/client";
import type { Grids } from "../jobs/protocol";
import { type Work, useJob } from "../jobs/use-job";
import type { Source } from "../selection/read-areas";
import { type Followed, useSelection } from "../selection/use-selection";
import { type SourceRules, useSource } from "../selection/use-source";
import { settingsPlaceOf } from "../settings/places";
import type { Settings, TableSettings } from "../settings/settings";
import type { ChangeSettings } from "../settings/use-settings";
import type { Workbook } from "../workbook/workbook";
import type { Analysis } from "./analysis";
import type { SideTable, StudyRequest } from "./request";
import type { VerdictJobs } from "./worker/jobs";

export interface TypedEstimate {
  estimate?: number;
  sd?: number;
}

/** An analysis with exactly what it was made from, so that a label or a button can never refer to other cells. */
export interface Shown extends Analysis {
  sources: { roi: Source } & Partial<Record<SideTable, Source>>;
  request: StudyRequest;
  grids: Grids;
}

export interface Verdicts {
  client: JobClient<VerdictJobs>;
  selection: Followed;
  analysis?: Shown;
  /** Why there is no analysis. */
  problem?: string;
  running?: { label: string; progress?: number; cancel: () => void };
  retry: () => void;
  table: TableSettings;
  changeTable: (change: Partial<TableSettings>, areas?: Address[]) => void;
  /** The last range that gave verdicts. */
  model?: Address[];
  show: (areas: Address[]) => void;
  openKey?: string;
  /** The row that the user has just come back from. */
  closedKey?: string;
  open: (key: string | undefined) => void;
  typed?: TypedEstimate;
  setTyped: (typed: TypedEstimate | undefined) => void;
  /** While the user points at this table, the selection is not followed. */
  pointingAt?: SideTable;
  pointAt: (table: SideTable | undefined) => void;
}

const NO_SETTINGS: TableSettings = {};
const TYPED_PLACE = "typed";
/** A filter on a table of details must not drop evidence. */
const DETAILS: SourceRules = { edges: ["bottom", "right"], readsHiddenRows: true };
/** A prior's neighbour is often the posterior, so it does not widen. */
const PRIOR: SourceRules = { edges: ["bottom"] };

export function useVerdicts(
  workbook: Workbook,
  settings: Settings,
  change: ChangeSettings,
  isActive: boolean,
): Verdicts {
  const [client] = useState(
    () => new JobClient<VerdictJobs>(() => new Worker(new URL("./worker/jobs.ts", import.meta.url))),
  );
  useEffect(() => void client.start(), [client]);
  const [typed, setTyped] = useState<TypedEstimate>();
  const [pointingAt, pointAt] = useState<SideTable>();
  const [selection, show] = useSelection(workbook, isActive && !typed && !pointingAt);
  const place = typed || !selection.areas ? TYPED_PLACE : settingsPlaceOf(selection.areas, settings.tables);
  const table = settings.tables[place] ?? NO_SETTINGS;
  const [opened, setOpened] = useState<{ cells?: string; open?: string; closed?: string }>({});
  const cells = JSON.stringify(selection.areas);
  const { open, closed } = opened.cells === cells ? opened : {};

  const reads = {
    roi: useSource(workbook, typed ? undefined : selection.areas),
    details: useSource(workbook, table.details, DETAILS),
    benchmarks: useSource(workbook, table.benchmarks, DETAILS),
    prior: useSource(workbook, table.prior, PRIOR),
  };
  const reading = Object.values(reads).find((read) => read.isRunning);
  const unread = Object.entries(reads).find(([, read]) => read.problem);
  const typedSource = useMemo(() => typed && sourceOf(typed), [typed]);
  const roi = typed ? typedSource : reads.roi.value;
  const [details, benchmarks, prior] = [reads.details.value, reads.benchmarks.value, reads.prior.value];
  const { breakEven, targetCost, confidence, heldSpread, measured } = settings;
  const isReady = !reading && !unread;

  const work = useMemo((): Work<Shown> | undefined => {
    if (!roi || !isReady) return undefined;
    const { meanings, picks, level, shape, aliases = {}, typedBenchmarks = {} } = table;
    const request: StudyRequest = {
      choices: { meanings, picks, level, shape },
      aliases,
      typedBenchmarks,
      breakEven,
      targetCost,
      standard: { confidence, heldSpread },
    };
    const grids = { roi: roi.rows, details: details?.rows, benchmarks: benchmarks?.rows, prior: prior?.rows };
    return async (options) => ({
      ...(await client.run("analyse", { ...request, open, measured }, grids, options)),
      sources: { roi, details, benchmarks, prior },
      request,
      grids,
    });
  }, [
    client,
    roi,
    details,
    benchmarks,
    prior,
    isReady,
    table,
    breakEven,
    targetCost,
    confidence,
    heldSpread,
    open,
    measured,
  ]);
  const job = useJob(work, reading !== undefined);

  const [model, setModel] = useState<Address[]>();
  const judged = job.value?.rows.length ? job.value.sources.roi.areas : undefined;
  if (judged && judged.length > 0 && judged !== model) setModel(judged);

  const cancelJob = (): void => {
    job.cancel();
    client.stop();
  };
  return {
    client,
    selection,
    analysis: unread ? undefined : job.value,
    problem: unread
      ? `${unread[0] === "roi" ? "" : `The ${unread[0]} range could not be read. `}${unread[1].problem}`
      : job.problem,
    running: reading
      ? { label: "Reading the cells", ...reading }
      : job.isRunning
        ? { label: "Calculating", progress: job.progress, cancel: cancelJob }
        : undefined,
    retry: (unread?.[1] ?? job).retry,
    table,
    changeTable: (patch, areas) => {
      const area = (areas ?? (typed ? undefined : selection.areas))?.[0];
      change(({ tables }) => {
        const key = areas ? settingsPlaceOf(areas, tables) : place;
        return { tables: { ...tables, [key]: { area, ...tables[key], ...patch } } };
      });
    },
    model,
    show: (areas) => {
      setTyped(undefined);
      show(areas);
    },
    openKey: open,
    closedKey: closed,
    open: (key) => setOpened({ cells, open: key, closed: open }),
    typed,
    setTyped,
    pointingAt,
    pointAt,
  };
}

/** A typed estimate is read as the one-row table that it is. */
function sourceOf({ estimate = NaN, sd = NaN }: TypedEstimate): Source | undefined {
  if (Number.isNaN(estimate + sd)) return undefined;
  return {
    areas: [],
    rows: [
      ["Channel", "ROI", "SD"],
      ["This channel", estimate, sd],
    ],
    hiddenRows: 0,
  };
}
