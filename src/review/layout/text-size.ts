import { FONT_SIZE, type Style } from "./styles";

const PIXELS_PER_POINT = 4 / 3;
/** Excel's, which is looser than LibreOffice's. */
const LINE_SPACING = 1.28;
const PADDING = 3;
const INDENT = 9;
const BOLD = 1.08;

/** Roughly Arial's widths, in ems. */
const WIDTHS: [RegExp, number][] = [
  [/[ijl'’]/, 0.225],
  [/[ ft.,:;/I!]/, 0.28],
  [/[r()-]/, 0.335],
  [/[cksvxyz]/, 0.5],
  [/[mMW%@]/, 0.88],
  [/[wA-Z&]/, 0.7],
  [/[ -\u024f€–]/, 0.56],
];

function widthInEms(text: string): number {
  return [...text].reduce((width, letter) => width + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1), 0);
}

function emOf({ size = FONT_SIZE, bold }: Style): number {
  return size * PIXELS_PER_POINT * (bold ? BOLD : 1);
}

/** The width of a cell that holds the text on one line. */
export function textWidth(text: string, style: Style = {}): number {
  return Math.ceil(widthInEms(text) * emOf(style)) + 2 * PADDING + INDENT * (style.indent ?? 0);
}

export function linesOf(text: string, width: number, style: Style): number {
  const room = (width - textWidth("", style)) / emOf(style);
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
  return lines;
}

/** The pixels that wrapped text needs. Spreadsheets never fit a row to a merged cell, nor to a formula's new result. */
export function textHeight(text: string, width: number, style: Style): number {
  const { size = FONT_SIZE } = style;
  return Math.ceil(linesOf(text, width, style) * size * PIXELS_PER_POINT * LINE_SPACING) + 1;
}
