import { type Refused, attempt, refuse } from "../../refusal";
import { type Cell, type Table, isMissing, textOf } from "../cells";
import { type ChannelRows, readChannelRows } from "../channel-rows";
import { type LabelledColumn, placeOf } from "../table/labelled-table";
import { wordsOf } from "../table/statistic-headers";
import { isSummaryHeader, summaryTests } from "./summary-layout";
import { testDates } from "./test-dates";
import type { TestFigures } from "./test-figures";
import { isToolHeader, pymcTests, robynTests } from "./tool-layouts";

/** One row of a table of lift tests. */
export interface StatedTest {
  channel: string;
  test: (TestFigures & { isNatural: boolean; date?: number }) | Refused;
}

const MOST_TESTS = 5000;
const KIND = /^(test )?kind$|^art$/;
/** These may hold a test's method, such as "Geo", so a word that is not known is no fault. */
const LIKE_KIND = /^((test|experiment) )?(type|design)$/;
const NATURAL = /\bnatural\b/;
const MARGINAL =
  /\b(margin(al)?|heavy ?up|scal(e|ing)|boost|increased?|reduc\w+|decreased?|changed?|partial|upweight)\b/;
const WHOLE = /\b(whole|hold ?out|off|dark|blackout|paused?|full|total|average|launch|outage)\b/;

/** Reads lift tests by their headers, in any of four layouts. A row that cannot be read is kept with its reason. */
export function readTests(table: Table, level?: number): StatedTest[] {
  const isLabel = (header: Cell): boolean =>
    [KIND, LIKE_KIND, NATURAL].some((pattern) => pattern.test(wordsOf(textOf(header))));
  const rows = readChannelRows(table, "tests", {
    isKnown: (header) => isToolHeader(header) || isSummaryHeader(header) || isLabel(header),
  });
  if (rows.names.length > MOST_TESTS) refuse({ code: "tooManyTests", count: rows.names.length, most: MOST_TESTS });
  const figuresAt = pymcTests(rows) ?? robynTests(rows) ?? summaryTests(rows, level);
  const headed = (pattern: RegExp): LabelledColumn | undefined =>
    rows.columns.find(({ label }) => pattern.test(wordsOf(label)));
  const [kinds, naturals] = [headed(KIND) ?? headed(LIKE_KIND), headed(NATURAL)];
  const dates = testDates(rows);
  return rows.names.map((channel, row) => ({
    channel,
    test: attempt(() => {
      const figures = figuresAt(row);
      if (!(figures.se > 0)) refuse({ code: "testErrorNotPositive", place: placeOf(rows, row) });
      const kind = kinds ? wordsOf(textOf(kinds.cells[row])) : "";
      return {
        ...figures,
        date: dates[row],
        isMarginal: (kinds && isMarginalIn(rows, kinds, row)) ?? figures.isMarginal,
        isNatural: NATURAL.test(kind) || (naturals !== undefined && isYesIn(rows, naturals, row)),
      };
    }),
  }));
}

function isMarginalIn(table: ChannelRows, column: LabelledColumn, row: number): boolean | undefined {
  const cell = column.cells[row];
  const words = wordsOf(textOf(cell));
  if (MARGINAL.test(words)) return true;
  if (WHOLE.test(words)) return false;
  if (isMissing(cell) || cell === 0 || NATURAL.test(words) || !KIND.test(wordsOf(column.label))) return undefined;
  return refuse({ code: "unknownTestKind", text: textOf(cell), place: placeOf(table, row, column) });
}

function isYesIn(table: ChannelRows, column: LabelledColumn, row: number): boolean {
  const text = textOf(column.cells[row]);
  if (/^(true|t|yes|y|x|1|natural|ja|wahr|oui|vrai|s[ií])$/i.test(text)) return true;
  if (isMissing(column.cells[row]) || /^(false|f|no|n|0|designed|nein|falsch|non|faux)$/i.test(text)) return false;
  return refuse({ code: "notYesOrNo", header: column.label, text, place: placeOf(table, row, column) });
}
