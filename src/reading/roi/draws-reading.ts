import { ENOUGH_DRAWS } from "../../bias/draws";
import { countOf, quote } from "../../format";
import { attempt, isRefused } from "../../refusal";
import type { Cell } from "../cells";
import { readDrawsColumn, withoutGaps } from "../draws-column";
import type { Account } from "./account";
import type { Sheet } from "./columns";
import { locate } from "./frame";
import type { Estimate } from "./layout";

export interface ChannelDraws {
  name: string;
  cells: Cell[];
  /** The sheet's row for each cell, when the cells are not simply a column. */
  rows?: number[];
  /** Indexes into `cells`, in the order that pairs them with the other channels' draws. */
  pairing?: { order: number[]; key: string };
}

/** Reads each channel's draws on its own, so that a bad one spoils no other. */
export function readChannelDraws(
  channels: ChannelDraws[],
  sheet: Sheet,
  areCosts: boolean,
  account: Account,
): Estimate[] {
  let shared: { key?: string; values: Float64Array } | undefined;
  return channels.map(({ name, cells, rows, pairing }): Estimate => {
    const place = {
      name: quote(name),
      blanksMayBeZero: sheet.blanksMayBeZero,
      areCosts,
      locate: (index: number) => locate(sheet, rows?.[index] ?? index),
    };
    const column = attempt(() => readDrawsColumn(cells, place));
    if (isRefused(column)) return { name, reading: column };
    if (column.gaps > 0) account.skipped.push(`${countOf(column.gaps, "cell")} with no draw in ${quote(name)}`);

    const values = pairing ? Float64Array.from(pairing.order, (index) => column.values[index]) : column.values;
    shared ??= { key: pairing?.key, values };
    const linesUp = shared.key === pairing?.key && haveSameGaps(shared.values, values);
    const joint = linesUp ? { set: "roi", values: withoutGaps(values) } : undefined;
    return {
      name,
      reading: { posterior: { ...column.posterior, joint }, notes: fewDrawsNote(column.posterior.sorted.length) },
    };
  });
}

function haveSameGaps(a: Float64Array, b: Float64Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (Number.isNaN(a[i]) !== Number.isNaN(b[i])) return false;
  return true;
}

function fewDrawsNote(count: number): string[] {
  return count < ENOUGH_DRAWS
    ? [`With only ${count} draws the tipping point is rough; ${ENOUGH_DRAWS} or more are better.`]
    : [];
}
