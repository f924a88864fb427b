import { Color, FontScheme, Format, FormatAlign, FormatBorder } from "wasm-xlsxwriter";
import { COLORS, FONT, FONT_SIZE, type Style } from "../layout/styles";

export function nativeColor(hex: string): Color {
  return Color.rgb(parseInt(hex, 16));
}

export function nativeFormat(style: Style & { quoted?: boolean }): Format {
  const { size = FONT_SIZE, color = COLORS.ink, align = "left", vertical = "center" } = style;
  let format = new Format()
    .setFontName(FONT)
    .setFontScheme(FontScheme.None)
    .setFontSize(size)
    .setFontColor(nativeColor(color))
    .setAlign({ left: FormatAlign.Left, center: FormatAlign.Center, right: FormatAlign.Right }[align])
    .setAlign({ top: FormatAlign.Top, center: FormatAlign.VerticalCenter, bottom: FormatAlign.Bottom }[vertical]);
  if (style.bold) format = format.setBold();
  if (style.wrap) format = format.setTextWrap();
  if (style.quoted) format = format.setQuotePrefix();
  if (style.indent) format = format.setIndent(style.indent);
  if (style.fill) format = format.setBackgroundColor(nativeColor(style.fill));
  if (style.numberFormat) format = format.setNumFormat(style.numberFormat);
  if (style.border === "box") format = format.setBorder(FormatBorder.Thin);
  if (style.border === "bottom") format = format.setBorderBottom(FormatBorder.Thin);
  return style.border ? format.setBorderColor(nativeColor(COLORS.rule)) : format;
}
