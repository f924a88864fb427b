import stringWidth from "string-width";
import type { Result } from "../src/analysis/results";
import { formatCount, formatDate, formatNumber, formatPercent, formatProbability, shortenInside } from "../src/format";
import { isError } from "../src/reading/cells";
import type { Column, FigureKind } from "../src/reporting/columns/column";
import { NOT_SUPPLIED, type ResultCell } from "../src/reporting/result-table";
import { lineWidth, padded, printable, wrapped, wrappedLines } from "./terminal";

const GAP = "  ";
const NAME_WIDTHS = { least: 16, most: 40 };

const whole = (value: number): string =>
  Math.abs(value) < 1e15 ? formatCount(Math.round(value)) : formatNumber(value);

const FORMATS: Record<FigureKind, (value: number) => string> = {
  roi: formatNumber,
  money: whole,
  count: whole,
  probability: formatProbability,
  bias: formatPercent,
  percent: formatPercent,
  date: formatDate,
};

interface TextColumn {
  header: string;
  cells: string[];
  width: number;
  side: "left" | "right";
}

/**
 * A result for a terminal: its names, as many of its other columns as fit, and then each row's sentence.
 * `wanted` gives the columns' keys by importance. The columns of one entry are shown together or not at all.
 */
export function textTable(result: Result, wanted: (string | string[])[]): string {
  const [headers, ...rows] = result.table;
  const keys = Object.keys(result.columns);
  const at = keys.findIndex((key) => key === "reading" || key === "reason");
  const readings = rows.map((row) => String(row[at]));
  if (result.columns[keys[0]].holds !== "text")
    return [figuresTable(result, wanted.flat()), ...readings.map((text) => wrapped(text))].join("\n\n");

  const names = rows.map(([name]) => printable(String(name)));
  const longestName = Math.max(...[String(headers[0]), ...names].map(stringWidth));
  const shown: TextColumn[] = [];
  let room = lineWidth();
  for (const entry of wanted) {
    const columns = filledColumns(result, [entry].flat());
    const needed = columns.reduce((sum, { width }) => sum + GAP.length + width, 0);
    if (room - needed < Math.min(longestName, NAME_WIDTHS.least)) break;
    shown.push(...columns);
    room -= needed;
  }
  shown.sort((a, b) => headers.indexOf(a.header) - headers.indexOf(b.header));
  const width = Math.min(longestName, room, NAME_WIDTHS.most);
  const cells = names.map((name) => fitted(name, width));
  const sentences = readings.map((text, i) => `${wrapped(names[i])}\n${wrapped(text, GAP.length)}`);
  return [laidOut([{ header: String(headers[0]), cells, width, side: "left" }, ...shown]), ...sentences].join("\n\n");
}

/** Only the wanted columns that hold something, with no names and no sentences. */
export function figuresTable(result: Result, wanted: string[]): string {
  return laidOut(filledColumns(result, wanted));
}

function filledColumns({ table, columns }: Result, wanted: string[]): TextColumn[] {
  const cellsUnder = (key: string): ResultCell[] => table.slice(1).map((row) => row[Object.keys(columns).indexOf(key)]);
  return wanted.map((key) => columnOf(columns[key], cellsUnder(key))).filter(({ cells }) => cells.some(Boolean));
}

function columnOf({ header, holds }: Column, values: ResultCell[]): TextColumn {
  const cells = values.map((value) => {
    if (isError(value)) return "n/a";
    if (typeof value === "number") return FORMATS[holds as FigureKind](value);
    return typeof value === "boolean" ? (value ? "yes" : "no") : printable(value);
  });
  // A header takes at most two lines.
  const words = header.split(" ");
  const halves = [words.slice(0, -1).join(" "), ...words.slice(-1)];
  const isText = values.some((value) => typeof value === "string" && value !== NOT_SUPPLIED);
  return { header, cells, width: Math.max(...[...halves, ...cells].map(stringWidth)), side: isText ? "left" : "right" };
}

function fitted(name: string, width: number): string {
  let length = width;
  while (stringWidth(shortenInside(name, length)) > width) length--;
  return shortenInside(name, length);
}

function laidOut(columns: TextColumn[]): string {
  const lines = columns.map(({ header, cells, width, side }) =>
    [...["", ...wrappedLines(header, width)].slice(-2), "-".repeat(width), ...cells].map((text) =>
      padded(text, width, side),
    ),
  );
  return lines[0]
    .map((_, row) =>
      lines
        .map((column) => column[row])
        .join(GAP)
        .trimEnd(),
    )
    .filter(Boolean)
    .join("\n");
}
