import { refuse } from "../refusal";
import { type Cell, type Table, isBlankOrZero, textOf } from "./cells";
import { type LabelledColumn, type LabelledTable, placeOf } from "./table/labelled-table";
import { readTable } from "./table/read-table";
import { isWords } from "./table/lines";
import { wordsOf } from "./table/statistic-headers";

/** A short table in which each row is about one channel, such as lift tests or a plan. */
export interface ChannelRows extends LabelledTable {
  /** The channel of each row. */
  names: string[];
}

const NAME = /^((media|marketing|paid) )?(channels?|media|medium|rn|variable|kanal|canal|canale|kanaal)( name)?$/;
const OTHER_NAME = /^(name|platform|tactic|campaign|source|line item)$/;

/** `readers` tell this kind of table's headers from other words. The channel's column is the one that they don't know. */
export function readChannelRows(
  table: Table,
  what: "tests" | "plan",
  readers: { isKnown(header: Cell): boolean; isAmount?(header: Cell): boolean },
): ChannelRows {
  const heads = (pattern: RegExp, header: Cell): boolean => pattern.test(wordsOf(textOf(header)));
  const isName = (header: Cell): boolean => heads(NAME, header);
  const { further, ...read } = readTable(table, {
    ...readers,
    namesRows: isName,
    isKnown: (header) => readers.isKnown(header) || isName(header) || heads(OTHER_NAME, header),
  });
  // A header with no rows yet is taken for a title of the next table down, which would then be read in its place.
  const followsEmptyTable =
    read.columns.some(({ header }) => isName(header) || heads(OTHER_NAME, header)) &&
    read.titles.some((cells) => cells.some(isName) && new Set(cells.filter(isWords).filter(readers.isKnown)).size > 1);
  if (followsEmptyTable || further.some(({ columns }) => columns.some(({ header }) => readers.isKnown(header))))
    refuse({ code: "secondTableInRange", what });
  const isFreeText = ({ header, cells }: LabelledColumn): boolean => !readers.isKnown(header) && cells.some(isWords);
  const column =
    read.columns.find(({ header }) => isName(header)) ??
    read.columns.find(({ header }) => heads(OTHER_NAME, header)) ??
    read.columns.find(isFreeText) ??
    refuse({ code: "noChannelColumn", what });
  const names = column.cells.map((cell, row) =>
    isBlankOrZero(cell, table)
      ? refuse({ code: "rowWithoutChannel", what, place: placeOf(read, row, column) })
      : textOf(cell),
  );
  return { ...read, columns: read.columns.filter((other) => other !== column), names };
}
