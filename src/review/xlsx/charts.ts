import * as xlsx from "wasm-xlsxwriter";
import type { Address } from "../../sheet-content";
import { FORMATS } from "../../reporting/number-formats";
import type { Book } from "../layout/book";
import type { SheetChart, Series } from "../layout/chart";
import { COLORS, FONT, SMALL_SIZE } from "../layout/styles";
import { nativeColor } from "./formats";

/** An axis runs on past its longest bar, but no share is more than all. */
const UP_TO_ALL = `[>1]"";${FORMATS.share}`;

export function nativeChart(
  { kind, isOfReturns, description, scope, width, height, axisTitles, series }: SheetChart,
  book: Book,
): xlsx.Chart {
  const chart = new xlsx.Chart(kind === "bars" ? xlsx.ChartType.Bar : xlsx.ChartType.ScatterStraightWithMarkers);
  for (const one of series) chart.pushSeries(nativeSeries(one, (label) => rangeOf(book.addressOf(label, scope))));
  const font = new xlsx.ChartFont().setName(FONT).setSize(SMALL_SIZE).setColor(nativeColor(COLORS.ink));
  chart.title().setHidden();
  chart.legend().setPosition(xlsx.ChartLegendPosition.Bottom).setFont(font);
  chart
    .xAxis()
    .setFont(font)
    .setNumFormat(isOfReturns ? FORMATS.roi : kind === "bars" ? UP_TO_ALL : FORMATS.share)
    .setMin(0);
  chart.yAxis().setFont(font);
  if (kind === "curves") chart.yAxis().setNumFormat(FORMATS.share).setMin(0).setMax(1);
  if (axisTitles) {
    chart.xAxis().setName(axisTitles.x).setNameFont(font);
    chart.yAxis().setName(axisTitles.y).setNameFont(font);
  }
  return chart.setWidth(width).setHeight(height).setAltText(description);
}

function nativeSeries(
  { categories, values, color, stroke }: Series,
  range: (label: string) => xlsx.ChartRange,
): xlsx.ChartSeries {
  // The name is a stand-in, which `amend` replaces with the name's cell.
  const series = new xlsx.ChartSeries().setName("name").setCategories(range(categories)).setValues(range(values));
  const filled = new xlsx.ChartFormat().setSolidFill(new xlsx.ChartSolidFill().setColor(nativeColor(color)));
  if (!stroke) return series.setFormat(filled);
  if (stroke === "points") {
    const marker = new xlsx.ChartMarker().setType(xlsx.ChartMarkerType.Circle).setSize(8).setFormat(filled);
    return series.setFormat(new xlsx.ChartFormat().setLine(lineOf(color).setHidden(true))).setMarker(marker);
  }
  const line =
    stroke === "solid"
      ? lineOf(color).setWidth(2.25)
      : lineOf(color).setWidth(1.25).setDashType(xlsx.ChartLineDashType.Dash);
  return series.setFormat(new xlsx.ChartFormat().setLine(line)).setMarker(new xlsx.ChartMarker().setNone());
}

function lineOf(color: string): xlsx.ChartLine {
  return new xlsx.ChartLine().setColor(nativeColor(color));
}

function rangeOf({ sheet, row, column, rowCount, columnCount }: Address): xlsx.ChartRange {
  return xlsx.ChartRange.newFromRange(sheet, row, column, row + rowCount - 1, column + columnCount - 1);
}
