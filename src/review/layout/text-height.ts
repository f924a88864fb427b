import { FONT_SIZE, type Style } from "./styles";

const PIXELS_PER_POINT = 4 / 3;
const LINE_SPACING = 1.24;
const PADDING = 3;
const INDENT = 9;
/** Programs and printers set the same text a little differently. */
const SLACK = 1.04;

/** Roughly Calibri's widths, in ems. */
const WIDTHS: [RegExp, number][] = [
  [/[ ijl.,:;'I]/, 0.24],
  [/[ftr()/-]/, 0.34],
  [/[mwMW%@&]/, 0.82],
  [/[A-Z]/, 0.6],
  [/[csvxyzkag]/, 0.45],
  [/[ -\u024f]/, 0.52],
];

function widthInEms(text: string): number {
  return [...text].reduce((width, letter) => width + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1), 0);
}

/** The width of a cell that holds the text on one line. */
export function textWidth(text: string): number {
  return Math.ceil(widthInEms(text) * FONT_SIZE * PIXELS_PER_POINT * SLACK) + 2 * PADDING + INDENT + 1;
}

/** The pixels that wrapped text needs. Spreadsheets never fit a row to a merged cell, nor to a formula's new result. */
export function textHeight(text: string, width: number, { size = FONT_SIZE, bold, indent = 0 }: Style): number {
  const em = size * PIXELS_PER_POINT;
  const room = (width - 2 * PADDING - INDENT * indent) / (em * SLACK * (bold ? 1.04 : 1));
  let lines = 0;
  for (const paragraph of text.split("\n")) {
    let used = Infinity;
    for (const word of paragraph.split(" ").map(widthInEms)) {
      used += widthInEms(" ") + word;
      if (used <= room) continue;
      lines += Math.max(1, Math.ceil(word / room));
      used = word % room;
    }
  }
  return Math.ceil(lines * em * LINE_SPACING) + PADDING;
}
