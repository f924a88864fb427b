import { shortenInside } from "../../format";
import type { ReviewContent, ReviewSubject } from "../review";
import { type Content, ReviewSheet } from "./sheet";
import { FIGURE, HEADER, NOTE, RULED, SECTION, TITLE } from "./styles";

const FIRST_COLUMN = 2;
const LONGEST_HEADER = 60;
const WORDY_ROW = 72;

/** One fact or step, for every subject that has it. */
export interface LedgerLine {
  /**
   * `{label}` is a subject's own cell, `{label@3}` that of the subject at index 3, `{all.label}` the channels' cells,
   * and `{every.label}` those and the portfolio's. `{title.label}` is the line's title.
   */
  label: string;
  title: string;
  explanation?: string;
  numberFormat?: string;
  /** Its formulas give words that need room. */
  wraps?: boolean;
  content: (subject: ReviewSubject) => Content;
}

export type Sections = Record<string, LedgerLine[]>;

/** A sheet with a row for each line and a column for each channel, then one for the portfolio. */
export function ledgerSheet(
  name: string,
  introduction: string,
  review: ReviewContent,
  sections: Sections,
): ReviewSheet {
  const { subjects, channels } = review;
  const sheet = new ReviewSheet(name, [190, 330, ...subjects.map(() => 112)], {
    frozen: { rows: 2, columns: FIRST_COLUMN },
  });
  sheet.put(0, 0, name, { style: TITLE });
  sheet.put(0, 1, introduction, { style: { ...NOTE, vertical: "center" } });
  ["Line", "What it is"].forEach((header, column) => sheet.put(1, column, header, { style: HEADER }));
  for (const subject of subjects)
    sheet.put(1, FIRST_COLUMN + subject.index, shortenInside(subject.name, LONGEST_HEADER), {
      style: { ...HEADER, align: "right" },
    });

  for (const [title, lines] of Object.entries(sections)) {
    const filled = lines
      .map((line) => ({ line, contents: subjects.map(line.content) }))
      .filter(({ contents }) => contents.some((content) => content !== undefined));
    if (filled.length === 0) continue;
    const top = sheet.nextRow;
    sheet.widths.forEach((_, column) => sheet.put(top, column, column === 0 ? title : undefined, { style: SECTION }));
    for (const { line, contents } of filled) {
      const row = sheet.nextRow;
      if (line.wraps) sheet.growRow(row, WORDY_ROW);
      sheet.put(row, 0, line.title, { style: RULED, label: `title.${line.label}` });
      sheet.put(row, 1, line.explanation, { style: { ...NOTE, ...RULED, vertical: "center" } });
      contents.forEach((content, scope) => {
        const numberFormat = typeof content === "boolean" ? undefined : line.numberFormat;
        const style = { ...FIGURE, numberFormat, wrap: line.wraps || typeof content === "string" };
        sheet.put(row, FIRST_COLUMN + scope, content, { style, label: line.label, scope });
      });
      sheet.label(`all.${line.label}`, undefined, sheet.area(row, FIRST_COLUMN, 1, channels.length));
      sheet.label(`every.${line.label}`, undefined, sheet.area(row, FIRST_COLUMN, 1, subjects.length));
    }
  }
  return sheet;
}
