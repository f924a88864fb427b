import { REPORTED_LEVEL } from "../../decisions/judge";
import { formatCount, formatLevel } from "../../format";
import { sum } from "../../numerics/moments";
import { sentenceFor } from "../../reporting/sentences";
import { benchmarkLabel } from "../../reporting/verdict-table";
import { FORMATS } from "../../reporting/number-formats";
import { firstOf, formula, onlyIf } from "../formulas/compose";
import type { Content, Sheet } from "../layout/sheet";
import { COLORS, HEADER, INPUT, RULED, type Style, VERDICT_TINTS } from "../layout/styles";
import { textWidth } from "../layout/text-height";
import { type Review, type Subject, type UsableSubject, isUsable } from "../review";
import { NOT_FOUND } from "../workings/figures";
import { INPUT_PROBLEMS, NO_BENCHMARK, UNBOUNDED } from "../workings/inputs";
import { SHOWS_BENCHMARK } from "../workings/presentation";
import { sentenceExpression, sentencesToFit } from "../workings/wording";
import { sentBenchmark } from "./data";

/** Stands where there is no figure, so that nothing can be taken for 0. */
export const DASH = "–";
const WIDEST_BENCHMARK = 170;
const PIXELS_PER_DIGIT = 7;

interface Column {
  header: string;
  width: number;
  style: Style;
  content: (subject: Subject) => Content;
  /** The label of the cell where a channel's row takes the recipient's input. */
  input?: string;
}

export function shown(expression: string): Content {
  return formula(`IF({assessed},${expression},"${DASH}")`);
}

/** The portfolio's benchmark bias, or a channel's as it is now, in the words of the input cell. */
export const BENCHMARK_BIAS = firstOf(
  [
    [`NOT(${SHOWS_BENCHMARK})`, `"${NO_BENCHMARK}"`],
    ["{unbounded}", `"${UNBOUNDED}"`],
  ],
  "{bias}",
);
export const SPREAD_TIPPING_POINT = `IFERROR({spread},"${NOT_FOUND}")`;

/** The columns after the channel's name. */
function columnsOf(review: Review): Column[] {
  const column = (
    header: string,
    width: number,
    numberFormat: string,
    content: (subject: UsableSubject) => Content,
  ): Column => ({
    header,
    width,
    // A space after each figure keeps it off the edge of the input beside it.
    style: { align: "right", numberFormat: numberFormat.replace(/;|$/g, "_)$&") },
    content: (subject) => (isUsable(subject) ? content(subject) : DASH),
  });
  const figure = (header: string, width: number, numberFormat: string, expression: string): Column =>
    column(header, width, numberFormat, () => shown(expression));
  const widthFor = (least: number, decimals: number, size: (subject: Subject) => number): number => {
    const digits = review.subjects.map((subject) => formatCount(Math.round(Math.abs(size(subject)))).length + decimals);
    return Math.max(least, 12 + PIXELS_PER_DIGIT * Math.max(...digits));
  };
  const largestRoi = ({ judgement }: Subject): number =>
    "high" in judgement ? Math.max(judgement.high, -10 * judgement.low) : 0;
  const roiWidth = widthFor(45, 3, largestRoi);
  const moneyWidth = (least: number, scale: (subject: Subject) => number): number =>
    widthFor(least, 0, (subject) => (subject.spend ?? 0) * scale(subject));
  const level = formatLevel(REPORTED_LEVEL);

  const spend: Column = {
    ...figure(
      "Spend",
      moneyWidth(60, () => 1),
      FORMATS.money,
      "",
    ),
    content: (subject) => (subject.spend === undefined ? DASH : formula("{spend}")),
  };
  const illusory = column(
    "Revenue that could be illusory",
    moneyWidth(80, ({ channel }) => channel?.posterior.estimate ?? 0),
    FORMATS.money,
    (subject) => (subject.spend === undefined ? DASH : shown(`IF({unsupported},"${DASH}",{illusory})`)),
  );
  return [
    { header: "Verdict", width: 98, style: { bold: true, align: "center" }, content: () => formula("{verdict}") },
    ...(review.hasSpend ? [spend] : []),
    figure("ROI", roiWidth, FORMATS.roi, "{estimate}"),
    figure(`${level} low`, roiWidth, FORMATS.roi, "{low}"),
    figure(`${level} high`, roiWidth, FORMATS.roi, "{high}"),
    {
      ...column("Break-even", roiWidth + 8, FORMATS.roi, ({ channel, isPortfolio }) =>
        isPortfolio ? shown("{breakEven}") : channel.breakEven,
      ),
      input: "breakEvenInput",
    },
    figure("Probability above break-even", 78, FORMATS.probability, "{probability}"),
    figure("Tips on direction", 64, FORMATS.bias, "{direction}"),
    figure("Tips on spread", 64, FORMATS.bias, SPREAD_TIPPING_POINT),
    {
      header: "Benchmark",
      width: Math.min(
        WIDEST_BENCHMARK,
        Math.max(90, ...review.subjects.map((subject) => textWidth(benchmarkLabel(sentBenchmark(subject, review))))),
      ),
      style: { wrap: true, indent: 1, numberFormat: "@" },
      input: "nameInput",
      content: (subject) => {
        if (!isUsable(subject)) return undefined;
        const label = benchmarkLabel(sentBenchmark(subject, review));
        if (!subject.isPortfolio) return label || undefined;
        const name = sentBenchmark(subject, review) ? 'IF({usesOwn},{sentName}&"","pooled")' : '"pooled"';
        return formula(onlyIf("{assessed}", onlyIf(SHOWS_BENCHMARK, name)));
      },
    },
    {
      ...column("Benchmark bias", 78, FORMATS.bias, ({ channel, isPortfolio }) =>
        isPortfolio ? shown(BENCHMARK_BIAS) : (channel.benchmark?.bias ?? NO_BENCHMARK),
      ),
      input: "biasInput",
    },
    ...(review.hasSpend ? [illusory] : []),
  ];
}

/** The widths of the name's column and the rest, stretched to fill the page's width. */
export function tableWidths(review: Review, pageWidth: number): number[] {
  const widths = [134, ...columnsOf(review).map(({ width }) => width)];
  const stretch = Math.max(1, pageWidth / sum(widths));
  return widths.map((width) => Math.round(width * stretch));
}

/** Two rows for each subject: its figures, and under them its sentence. */
export function addTable(sheet: Sheet, review: Review): void {
  const columns = columnsOf(review);
  const top = sheet.nextRow;
  sheet.put(top, 0, "Channel", { style: HEADER });
  columns.forEach(({ header, style: { align, indent } }, i) =>
    sheet.put(top, i + 1, header, { style: { ...HEADER, align, indent } }),
  );
  for (const subject of review.subjects) addSubject(sheet, columns, subject, review);
  sheet.highlights.push({ area: sheet.area(top + 1, 1, sheet.nextRow - top - 1), tints: VERDICT_TINTS });
}

function addSubject(sheet: Sheet, columns: Column[], subject: Subject, review: Review): void {
  const { index: scope, isPortfolio } = subject;
  const row = sheet.nextRow;
  const fill = isPortfolio ? COLORS.band : undefined;
  columns.forEach(({ style, content, input }, i) => {
    const label = isPortfolio || !isUsable(subject) ? undefined : input;
    const isInput = label !== undefined && review.live;
    // A formula in a cell that is formatted as text would turn into text when someone looks at it.
    const numberFormat = style.numberFormat === "@" && !isInput ? undefined : style.numberFormat;
    const area = sheet.put(row, i + 1, content(subject), {
      style: { ...style, numberFormat, fill, ...(isInput && INPUT) },
      label,
      scope,
    });
    if (isInput && label === "breakEvenInput")
      sheet.validations.push({ area, least: 0, message: INPUT_PROBLEMS.breakEvenOk });
  });
  const sentence = isUsable(subject)
    ? formula(sentenceExpression(subject, review.standard))
    : sentenceFor(subject.judgement, review.standard);
  sheet.put(row + 1, 1, sentence, {
    style: { ...RULED, fill, vertical: "top" },
    columnCount: columns.length,
    roomFor: sentencesToFit(subject, review),
    label: "sentence",
    scope,
  });
  sheet.put(row, 0, subject.name, {
    style: { ...RULED, fill, bold: true, vertical: "top" },
    rowCount: 2,
    label: "name",
    scope,
  });
}
