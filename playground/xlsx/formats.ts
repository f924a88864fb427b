import {
  ColorKit,
  HorizontalAlign,
  type IColorStyle,
  type IStyleData,
  type Nullable,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/presets";
import { Color, Format, FormatAlign, FormatBorder, FormatUnderline } from "wasm-xlsxwriter";

const ACROSS: Partial<Record<HorizontalAlign, FormatAlign>> = {
  [HorizontalAlign.LEFT]: FormatAlign.Left,
  [HorizontalAlign.CENTER]: FormatAlign.Center,
  [HorizontalAlign.RIGHT]: FormatAlign.Right,
};
const DOWN: Partial<Record<VerticalAlign, FormatAlign>> = {
  [VerticalAlign.TOP]: FormatAlign.Top,
  [VerticalAlign.MIDDLE]: FormatAlign.VerticalCenter,
};

/** A Univer style as other spreadsheets show it. Quoted text stays text even when someone edits its cell. */
export function xlsxFormat(style: IStyleData, isQuoted: boolean): Format {
  let format = new Format();
  if (isQuoted) format = format.setQuotePrefix();
  if (style.n?.pattern) format = format.setNumFormat(style.n.pattern);
  if (style.ff) format = format.setFontName(style.ff);
  if (style.fs) format = format.setFontSize(style.fs);
  if (style.bl) format = format.setBold();
  if (style.it) format = format.setItalic();
  if (style.ul?.s) format = format.setUnderline(FormatUnderline.Single);
  if (style.st?.s) format = format.setFontStrikethrough();
  if (style.tb === WrapStrategy.WRAP) format = format.setTextWrap();
  const [text, fill] = [colourOf(style.cl), colourOf(style.bg)];
  if (text) format = format.setFontColor(text);
  if (fill) format = format.setBackgroundColor(fill);
  for (const align of [style.ht && ACROSS[style.ht], style.vt && DOWN[style.vt]])
    if (align) format = format.setAlign(align);
  if (style.bd?.t) format = format.setBorderTop(FormatBorder.Thin);
  if (style.bd?.r) format = format.setBorderRight(FormatBorder.Thin);
  if (style.bd?.b) format = format.setBorderBottom(FormatBorder.Thin);
  if (style.bd?.l) format = format.setBorderLeft(FormatBorder.Thin);
  return format;
}

function colourOf(colour: Nullable<IColorStyle>): Color | undefined {
  const kit = colour?.rgb ? new ColorKit(colour.rgb) : undefined;
  return kit?.isValid ? Color.rgb(parseInt(kit.toHexString().slice(1, 7), 16)) : undefined;
}
