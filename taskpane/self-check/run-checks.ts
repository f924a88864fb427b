import { formatCount } from "../../src/format";
import { type Cell, type Grid, columnOf } from "../../src/reading/cells";
import { reasonFor } from "../../src/refusal";
import type { Area, SheetContent, WrittenCell } from "../../src/sheet-content";
import type { Workbook } from "../workbook/workbook";
import { CHECKS, FIRST_INPUT_COLUMN, INPUTS, SPILL, SPILL_COLUMN, inputColumn } from "./checks";
import { type Finding, type CheckOutcome, failed, isNear, isPending, mismatch, passed } from "./finding";
import { tableChecks } from "./table-checks";
import { TIE_FORMULA, type TieHost, checkEarlierTie, checkGrowingTie } from "./tie-checks";

const RESULT_COLUMN = 1;
const TIE_ROW = CHECKS.length + 1;
const GROWING_TIE = "A source that grows";
const TABLES_COLUMN = SPILL_COLUMN + 2;
const TABLES = tableChecks(TABLES_COLUMN);
const PATIENCE_MS = 60_000;
const POLL_MS = 250;

const READ_BACK: [input: keyof typeof INPUTS, title: string][] = [
  ["1 to 100,000", `The pane reads ${formatCount(INPUTS["1 to 100,000"].length)} cells`],
  ["With 10 gaps", "The pane sees empty cells"],
  ["With an error", "The pane sees errors"],
  ["Text that must stay text", "Text stays text"],
];

export interface SelfCheckReport {
  sheet: string;
  findings: Finding[];
}

/** Writes the checks to a new sheet, waits for their results and judges them. */
export async function runChecks(
  workbook: TieHost & Pick<Workbook, "addSheet">,
  signal?: AbortSignal,
): Promise<SelfCheckReport> {
  const earlier = await findingOf("The last self-check's source", () => checkEarlierTie(workbook));
  signal?.throwIfAborted();
  const sheet = await workbook.addSheet(scratchSheet());
  const read = async (area: Area): Promise<Grid> => (await workbook.read({ sheet, ...area }, { signal })).rows;

  const deadline = Date.now() + PATIENCE_MS;
  /** Reads again until the first column passes a test, or patience runs out. */
  const readOnce = async (area: Area, isReady: (cells: Cell[]) => boolean): Promise<Grid> => {
    for (;;) {
      const rows = await read(area);
      if (isReady(columnOf(rows, 0)) || Date.now() >= deadline) return rows;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  };
  const hasSpilled = ([first]: Cell[]): boolean => !isPending(first);

  const results = await readOnce(below(RESULT_COLUMN, CHECKS.length), (cells) => !cells.some(isPending));
  const functionsWork = CHECKS[0].judge(results[0][0], false).status === "passed";
  const findings: Finding[] = CHECKS.map(({ title, judge }, i) => ({ title, ...judge(results[i][0], functionsWork) }));
  findings.push(judgeSpill(columnOf(await readOnce(below(SPILL_COLUMN, SPILL.rowCount), hasSpilled), 0)));
  for (const { title, area, judge } of TABLES.checks)
    findings.push({ title, ...judge(await readOnce(area, hasSpilled), functionsWork) });

  const counting = { sheet, ...below(inputColumn("1 to 100,000"), 1) };
  const tieResult = { row: TIE_ROW, column: RESULT_COLUMN, rowCount: 1, columnCount: 1 };
  const tieResultOnce = async (isReady: (cell: Cell) => boolean): Promise<Cell> =>
    (await readOnce(tieResult, ([cell]) => !functionsWork || isReady(cell)))[0][0];
  findings.push(
    ...(await findingOf(GROWING_TIE, () => checkGrowingTie(workbook, counting, tieResultOnce))),
    ...earlier,
  );

  for (const [name, title] of READ_BACK) findings.push(...(await findingOf(title, () => readBack(read, name))));
  signal?.throwIfAborted();
  return { sheet, findings };
}

/** The cells under a column's header. */
function below(column: number, rowCount: number): Area {
  return { row: 1, column, rowCount, columnCount: 1 };
}

/** A check that cannot be made has failed, and the others go on. */
async function findingOf(title: string, check: () => Promise<CheckOutcome | undefined>): Promise<Finding[]> {
  const outcome = await check().catch((error: unknown) => failed(reasonFor(error, "pane")));
  return outcome ? [{ title, ...outcome }] : [];
}

function scratchSheet(): SheetContent {
  const columns: WrittenCell[][] = [
    ["Check", ...CHECKS.map(({ title }) => title), GROWING_TIE],
    ["Result", ...CHECKS.map(({ formula }) => ({ formula })), { formula: TIE_FORMULA }],
    [],
    ...Object.entries(INPUTS).map(([header, cells]) => [header, ...cells]),
    ["A spill", { formula: SPILL.formula }],
    [],
  ];
  const height = Math.max(...columns.map((cells) => cells.length));
  const rowAt = (row: number): WrittenCell[] =>
    [...columns.map((cells) => cells[row]), ...(TABLES.rows[row] ?? [])].map((cell) => cell ?? null);
  return {
    name: "Leeway self-check",
    rows: Array.from({ length: height }, (_, row) => rowAt(row)),
    formats: [{ row: 0, column: 0, rowCount: 1, columnCount: rowAt(0).length, style: "header" }],
    columnWidths: [30, 12, 3, ...columns.slice(FIRST_INPUT_COLUMN).map(([header = ""]) => String(header).length + 3)],
  };
}

function judgeSpill(cells: Cell[]): Finding {
  const title = "A result that spills";
  const middle = cells[(SPILL.rowCount - 1) / 2];
  if (typeof cells[0] !== "number") return { title, ...mismatch(cells[0], "a column of numbers") };
  const whole = cells.every((cell) => typeof cell === "number") && isNear(middle, SPILL.middle);
  return {
    title,
    ...(whole
      ? passed(`It filled ${cells.length} rows.`)
      : failed(`It did not fill its ${cells.length} rows correctly.`)),
  };
}

async function readBack(read: (area: Area) => Promise<Grid>, name: keyof typeof INPUTS): Promise<CheckOutcome> {
  const written: Cell[] = INPUTS[name];
  const cells = columnOf(await read(below(inputColumn(name), written.length)), 0);
  const wrong = written.findIndex((cell, i) => cell !== cells[i] && JSON.stringify(cell) !== JSON.stringify(cells[i]));
  if (wrong < 0) return passed("Every cell came back as it was written.");
  const [was, is] = [written[wrong], cells[wrong]].map((cell) => JSON.stringify(cell));
  return failed(`Row ${formatCount(wrong + 2)} was written as ${was} and came back as ${is}.`);
}
