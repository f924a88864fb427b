// Runs the largest inputs, and inputs past each limit, in processes of their own with a 512 MB heap.
import { spawnSync } from "node:child_process";
import type { Grid } from "../src/reading/cells";
import { drawsTable, intervalsTable, listOf, marginalsTable, panel } from "./inputs";
import { report } from "./report";
import { CellError, call } from "../scripts/shipped-functions";

const HEAP_MB = 512;
/** Office restarts an add-in that blocks for this long. */
const MOST_MS = 5000;
const MOST_REFUSAL_MS = 1000;
const MOST_GROWTH = 13;

type Case = () => [id: string, args: Grid[]];

interface Outcome {
  ms: number;
  /** How far the call raised the process's resident memory. */
  addedMb: number;
  refusal?: string;
}

const regional = (weeks: number, regions: number, columns: number = 16): Grid[] =>
  panel({ weeks, regions, channels: Math.ceil(columns / 2), confounders: Math.floor(columns / 2) });
const widest = (channels: number): Grid[] => panel({ weeks: 200, regions: 50, channels, confounders: 195 - channels });
const asText = (rows: Grid): Grid =>
  rows.map((row) => row.map((cell) => (typeof cell === "number" ? cell.toFixed(4).replace(".", ",") : cell)));
const asLong = ([names, ...rows]: Grid): Grid => [
  ["draw", "channel", "roi"],
  ...rows.flatMap((row, draw) => row.map((roi, i) => [draw, names[i], roi])),
];

const LARGEST: Record<string, Case> = {
  "TIPPINGPOINT, one column of 2,000,000 cells": () => ["TIPPINGPOINT", [drawsTable(1_999_999, 1)]],
  "VERDICTS, one column of 2,000,000 cells": () => ["VERDICTS", [drawsTable(1_999_999, 1)]],
  "VERDICTS, 20 channels of 99,999 draws": () => ["VERDICTS", [drawsTable(99_999, 20)]],
  "VERDICTS, 500 channels of 3,999 draws": () => ["VERDICTS", [drawsTable(3999, 500)]],
  "VERDICTS, 2,000,000 cells of numbers stored as text": () => ["VERDICTS", [asText(drawsTable(99_999, 20))]],
  "VERDICTS, 666,000 rows of long draws": () => ["VERDICTS", [asLong(drawsTable(33_300, 20))]],
  "VERDICTS, 500 skewed intervals": () => ["VERDICTS", [intervalsTable(500)]],
  "ALLOCATE, a tenth less over 500 skewed intervals": () => ["ALLOCATE", [marginalsTable(500), [["90%"]]]],
  "ACTIONS, the same table": () => ["ACTIONS", [marginalsTable(500)]],
  "BENCHMARKS, 105,000 rows in 4,999 regions": () => ["BENCHMARKS", regional(21, 4999)],
  "BENCHMARKS, 10,000 rows of 195 regressors, 30 with a fitted carryover": () => ["BENCHMARKS", widest(30)],
  "HIDEONE, the same table": () => ["HIDEONE", widest(30)],
};
const A_TENTH: Record<string, Case> = {
  "VERDICTS, 20 channels of 99,999 draws": () => ["VERDICTS", [drawsTable(9999, 20)]],
  "BENCHMARKS, 105,000 rows in 4,999 regions": () => ["BENCHMARKS", regional(21, 500)],
};
/** By the name that the refusal must give. */
const PAST_A_LIMIT: Record<string, Case> = {
  "2,000,000 cells": () => ["VERDICTS", [listOf(1_000_001, () => [1, 2])]],
  "500 channels": () => ["VERDICTS", [drawsTable(3900, 501)]],
  "200 numeric regressors": () => ["REGRESSION", regional(190, 50, 201)],
  "30 carryovers": () => ["REGRESSION", widest(31)],
  "5,000 fixed-effect levels": () => ["REGRESSION", regional(20, 5001)],
};
const GROUPS: Record<string, Record<string, Case>> = { LARGEST, A_TENTH, PAST_A_LIMIT };

function runHere(make: Case): Outcome {
  const [id, args] = make();
  const [residentBefore, start] = [process.memoryUsage.rss(), performance.now()];
  let refusal: string | undefined;
  try {
    call(id, args);
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    refusal = error.message;
  }
  const ms = performance.now() - start;
  return { ms, addedMb: (process.resourceUsage().maxRSS * 1024 - residentBefore) / 1e6, refusal };
}

function runApart(group: string, name: string): Outcome {
  const args = [`--max-old-space-size=${HEAP_MB}`, ...process.execArgv, __filename, group, name];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return status === 0 ? JSON.parse(stdout) : { ms: NaN, addedMb: NaN, refusal: "The process died." };
}

function reportAll(): void {
  for (const name of Object.keys(LARGEST)) {
    const { ms, addedMb, refusal } = runApart("LARGEST", name);
    const outcome = refusal ?? `${(ms / 1000).toFixed(1)} s, adding ${addedMb.toFixed(0)} MB`;
    report(`${name}: ${outcome}`, `under 5 s, in a ${HEAP_MB} MB heap`, refusal === undefined && ms < MOST_MS);
    if (!(name in A_TENTH)) continue;
    const tenth = runApart("A_TENTH", name).addedMb;
    const growth = addedMb / tenth;
    report(
      `  a tenth of it adds ${tenth.toFixed(0)} MB, so memory grows ${growth.toFixed(1)} times`,
      `at most ${MOST_GROWTH} times`,
      growth <= MOST_GROWTH,
    );
  }
  for (const limit of Object.keys(PAST_A_LIMIT)) {
    const { ms, refusal = "" } = runApart("PAST_A_LIMIT", limit);
    const isNamed = refusal.includes(`limit of ${limit}`);
    report(
      `Past ${limit}: ${isNamed ? "refused by name" : refusal || "not refused"} in ${ms.toFixed(0)} ms`,
      "by name, under 1 s",
      isNamed && ms < MOST_REFUSAL_MS,
    );
  }
}

const [group, name] = process.argv.slice(2);
if (group) console.log(JSON.stringify(runHere(GROUPS[group][name])));
else reportAll();
