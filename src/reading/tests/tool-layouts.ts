import { normalQuantile } from "../../numerics/distributions";
import { refuse } from "../../refusal";
import { type Cell, keyOf } from "../cells";
import type { ChannelRows } from "../channel-rows";
import { figuresIn } from "../table/figures";
import { placeOf } from "../table/labelled-table";
import type { TestAt } from "./test-figures";

const PYMC = ["x", "deltax", "deltay", "sigma"] as const;
const ROBYN = ["liftabs", "spend", "confidence"] as const;

export function isToolHeader(header: Cell): boolean {
  return [...PYMC, ...ROBYN].some((key) => key === keyOf(header));
}

/** PyMC-Marketing's lift measurements: spend `x` changed by `delta_x`, and the outcome by `delta_y`, give or take `sigma`. */
export function pymcTests(table: ChannelRows): TestAt | undefined {
  const rowOf = figuresUnder(table, PYMC);
  return (
    rowOf &&
    ((row) => {
      const [spend, change, lift, sigma] = rowOf(row);
      if (change === 0) refuse({ code: "testWithoutSpend", place: placeOf(table, row) });
      const isWhole = spend === 0 || Math.abs(spend + change) <= 1e-9 * Math.abs(spend);
      return { measure: "return", value: lift / change, se: sigma / Math.abs(change), isMarginal: !isWhole };
    })
  );
}

/** Robyn's calibration input. Its `confidence` is 1 - p, which gives the error. */
export function robynTests(table: ChannelRows): TestAt | undefined {
  const rowOf = figuresUnder(table, ROBYN);
  return (
    rowOf &&
    ((row) => {
      const [lift, spend, stated] = rowOf(row);
      if (spend === 0) refuse({ code: "testWithoutSpend", place: placeOf(table, row) });
      const confidence = stated > 1 ? stated / 100 : stated;
      if (!(confidence > 0.5 && confidence < 1))
        refuse({ code: "testConfidenceOutOfRange", confidence: stated, place: placeOf(table, row) });
      return { measure: "return", value: lift / spend, se: Math.abs(lift / spend) / normalQuantile(confidence) };
    })
  );
}

/** Each row's figures under these headers, none of which may be empty. Undefined unless the table has them all. */
function figuresUnder(table: ChannelRows, keys: readonly string[]): ((row: number) => number[]) | undefined {
  const columns = keys.flatMap((key) => table.columns.find(({ header }) => keyOf(header) === key) ?? []);
  if (columns.length < keys.length) return undefined;
  const readers = columns.map((column) => ({
    column,
    at: figuresIn(table, column, keyOf(column.header) === "confidence" ? "any" : "money"),
  }));
  return (row) =>
    readers.map(
      ({ column, at }) =>
        at(row) ?? refuse({ code: "figureMissing", header: column.label, place: placeOf(table, row, column) }),
    );
}
