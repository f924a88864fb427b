import type { Cell } from "../../src/reading/cells";
import { describeAddress } from "../../src/references";
import type { Address } from "../../src/sheet-content";
import type { Workbook } from "../workbook/workbook";
import { type CheckOutcome, failed, isNear, mismatch, passed } from "./finding";

/** Always the same, so that a run finds what the last one tied, and no workbook gains more than one name. */
const TIE = "Leeway_self_check_000000";
const ROWS = { atFirst: 40, grown: 80 };

/** It is on the sheet before the name is made, and must come right when the name is. */
export const TIE_FORMULA = `=LEEWAY.PROBABILITY(${TIE},10)`;

export type TieHost = Pick<Workbook, "read" | "locate" | "retie" | "formulasSeeTies">;

/**
 * Only a user can rename a sheet or reopen the file, so this judges whatever they did between two runs.
 * Undefined when no earlier run's cells are there.
 */
export async function checkEarlierTie(workbook: TieHost): Promise<CheckOutcome | undefined> {
  const [address] = await workbook.locate([TIE]);
  if (!address) return undefined;
  const cells = (await workbook.read(address)).rows.flat().filter((cell) => cell !== null);
  const place = describeAddress(address);
  return cells.length === ROWS.grown && cells.every((cell, i) => cell === i + 1)
    ? passed(`Its cells were found at ${place}.`)
    : failed(`${place} should hold 1 to ${ROWS.grown}. If you changed those cells, run the check again.`);
}

/**
 * @param counting The first of a column of cells that count up from 1.
 * @param resultOnce Waits for the cell of `TIE_FORMULA` to pass a test, and gives it even if it never does.
 */
export async function checkGrowingTie(
  workbook: TieHost,
  counting: Address,
  resultOnce: (isReady: (cell: Cell) => boolean) => Promise<Cell>,
): Promise<CheckOutcome> {
  let outcome = passed(workbook.formulasSeeTies ? "Its name grew, and so did a formula on it." : "Its name grew.");
  for (const rowCount of Object.values(ROWS)) {
    const tied = { ...counting, rowCount };
    await workbook.retie(TIE, tied);
    const [found] = await workbook.locate([TIE]);
    const [was, is] = [describeAddress(tied), found ? describeAddress(found) : "no cells"];
    if (was !== is) return failed(`A name for ${was} led to ${is}.`);
    if (!workbook.formulasSeeTies || outcome.status === "failed") continue;
    const answer = (rowCount - 10) / rowCount;
    const result = await resultOnce((cell) => isNear(cell, answer));
    if (!isNear(result, answer)) outcome = mismatch(result, answer);
  }
  return outcome;
}
