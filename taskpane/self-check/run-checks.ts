import { formatCount } from "../../src/format";
import { type Cell, columnOf } from "../../src/reading/cells";
import { reasonFor } from "../../src/refusal";
import type { SheetContent, WrittenCell } from "../../src/sheet-content";
import type { Workbook } from "../workbook/workbook";
import { CHECKS, FIRST_INPUT_COLUMN, INPUTS, SPILL, SPILL_COLUMN, inputColumn } from "./checks";
import { type Finding, failed, isNear, isPending, mismatch, passed } from "./finding";

const RESULT_COLUMN = 1;
const PATIENCE_MS = 60_000;
const POLL_MS = 500;

export interface Report {
  sheet: string;
  findings: Finding[];
}

type ReadColumn = (column: number, rowCount: number) => Promise<Cell[]>;

/** Writes the checks to a new sheet, waits for their results and judges them. */
export async function runChecks(workbook: Pick<Workbook, "addSheet" | "read">, signal: AbortSignal): Promise<Report> {
  const sheet = await workbook.addSheet(scratchSheet());
  const read: ReadColumn = async (column, rowCount) =>
    columnOf((await workbook.read({ sheet, row: 1, column, rowCount, columnCount: 1 }, { signal })).rows, 0);

  const deadline = Date.now() + PATIENCE_MS;
  const settled: ReadColumn = async (column, rowCount) => {
    for (;;) {
      const cells = await read(column, rowCount);
      if (!cells.some(isPending) || Date.now() >= deadline) return cells;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  };
  const results = await settled(RESULT_COLUMN, CHECKS.length);
  const functionsWork = CHECKS[0].judge(results[0], false).status === "passed";
  await settled(SPILL_COLUMN, 1);

  const large = `The pane reads ${formatCount(INPUTS["1 to 100,000"].length)} cells`;
  const findings = [
    ...CHECKS.map(({ title, judge }, i) => ({ title, ...judge(results[i], functionsWork) })),
    judgeSpill(await read(SPILL_COLUMN, SPILL.rowCount)),
    await readBack(read, "1 to 100,000", large),
    await readBack(read, "With 10 gaps", "The pane sees empty cells"),
    await readBack(read, "With an error", "The pane sees errors"),
    await readBack(read, "Text that must stay text", "Text stays text"),
  ];
  return { sheet, findings };
}

function scratchSheet(): SheetContent {
  const columns: WrittenCell[][] = [
    ["Check", ...CHECKS.map(({ title }) => title)],
    ["Result", ...CHECKS.map(({ formula }) => ({ formula }))],
    [],
    ...Object.entries(INPUTS).map(([header, cells]) => [header, ...cells]),
    ["A spill", { formula: SPILL.formula }],
  ];
  const height = Math.max(...columns.map((cells) => cells.length));
  return {
    name: "Leeway self-check",
    rows: Array.from({ length: height }, (_, row) => columns.map((cells) => cells[row] ?? null)),
    formats: [{ row: 0, column: 0, rowCount: 1, columnCount: columns.length, style: "header" }],
    columnWidths: [30, 12, 3, ...columns.slice(FIRST_INPUT_COLUMN).map(([header]) => String(header).length + 3)],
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

async function readBack(read: ReadColumn, name: keyof typeof INPUTS, title: string): Promise<Finding> {
  const written: Cell[] = INPUTS[name];
  try {
    const cells = await read(inputColumn(name), written.length);
    const wrong = written.findIndex((cell, i) => JSON.stringify(cell) !== JSON.stringify(cells[i]));
    if (wrong < 0) return { title, ...passed("Every cell came back as it was written.") };
    const [was, is] = [written[wrong], cells[wrong]].map((cell) => JSON.stringify(cell));
    return { title, ...failed(`Row ${formatCount(wrong + 2)} was written as ${was} and came back as ${is}.`) };
  } catch (error) {
    return { title, ...failed(reasonFor(error)) };
  }
}
