import { formatCount, formatNumber } from "../../format";
import { sum } from "../../numerics/moments";
import { FORMATS } from "../../reporting/number-formats";
import { formula } from "../formulas/compose";
import { PAGE, type ReviewSheet } from "../layout/sheet";
import { SMALL_SIZE } from "../layout/styles";
import { type TableColumn, addTable } from "../layout/table";
import { fittedTo, textWidth } from "../layout/text-size";
import type { ReviewContent, ReviewSubject } from "../review";
import { ANY_EFFECT } from "../workings/inputs";
import { liveSentence } from "../workings/wording";
import {
  DASH,
  NAME_COLUMN,
  ROOM_COLUMN,
  VERDICT_COLUMN,
  checkColumn,
  figureStyle,
  inCurrency,
  inModelTerms,
  liveFigure,
  titleOf,
  valueInModelTerms,
} from "./columns";
import type { SentResults } from "./sent-results";

const TABLE_SIZE = SMALL_SIZE;
const LONGEST_CHECK = 16;
const NARROWEST_NAME = 110;

/** How much of each channel the page has room for. */
export interface Detail {
  hasSentences: boolean;
  nameLines: number;
  rowHeight?: number;
}

type SizedColumn = TableColumn<ReviewSubject> & { width: number };

/** The columns after the channel's name. */
function columnsOf(review: ReviewContent, sent: SentResults): SizedColumn[] {
  const { subjects, isOfCosts, hasSpend } = review;
  const widthFor = (least: number, texts: string[]): number =>
    Math.max(least, ...texts.map((text) => textWidth(`${text} `, { size: TABLE_SIZE })));
  const figures = subjects.flatMap(({ channel }) =>
    channel ? [channel.posterior.estimate, channel.breakEven].map((roi) => valueInModelTerms(roi, channel.target)) : [],
  );
  const figureWidth = widthFor(
    isOfCosts ? 56 : 50,
    figures.map((figure) =>
      typeof figure === "number" ? `${formatNumber(figure)}${figure >= 1000 ? ".00" : ""}` : figure,
    ),
  );
  const spend: SizedColumn = {
    header: inCurrency("Spend", review),
    width: widthFor(
      56,
      subjects.map(({ spend = 0 }) => formatCount(Math.round(spend))),
    ),
    style: figureStyle(FORMATS.money),
    content: (subject) => (subject.spend === undefined ? DASH : formula("{spend}")),
  };
  return [
    ...sent.actionColumns().map((column) => ({ ...column, width: 76 })),
    { ...VERDICT_COLUMN, width: 98 },
    ...(hasSpend ? [spend] : []),
    {
      header: isOfCosts ? "Cost each" : "Return",
      width: figureWidth,
      style: figureStyle(FORMATS.roi),
      content: (subject) => liveFigure(inModelTerms("{estimate}", subject, review))(subject),
    },
    {
      header: isOfCosts ? "Target cost" : "Break-\neven",
      width: figureWidth,
      style: figureStyle(FORMATS.roi),
      content: (subject) =>
        liveFigure(`IF({breakEven}=0,"${ANY_EFFECT}",${inModelTerms("{breakEven}", subject, review)})`)(subject),
    },
    { ...ROOM_COLUMN, width: 62 },
    { ...checkColumn(LONGEST_CHECK), width: 114 },
  ];
}

/** The name takes whatever the figures leave of the page, up to a third of it. */
export function tableWidths(review: ReviewContent, sent: SentResults): number[] {
  const widths = columnsOf(review, sent).map(({ width }) => width);
  const name = Math.max(NARROWEST_NAME, Math.min(PAGE.width / 3, PAGE.width - sum(widths)));
  const stretch = Math.max(1, (PAGE.width - name) / sum(widths));
  return [name, ...widths.map((width) => width * stretch)].map(Math.floor);
}

/** A line for each subject, with its sentence under it if there is room. */
export function addChannelLines(
  sheet: ReviewSheet,
  subjects: ReviewSubject[],
  { hasSentences, nameLines, rowHeight }: Detail,
  review: ReviewContent,
  sent: SentResults,
): void {
  const style = { size: TABLE_SIZE, bold: nameLines > 1 };
  const name: TableColumn<ReviewSubject> = {
    ...NAME_COLUMN,
    style,
    content: (subject) => fittedTo(titleOf(subject), nameLines, sheet.widths[0], style),
  };
  addTable(sheet, [name, ...columnsOf(review, sent)], subjects, {
    size: TABLE_SIZE,
    rowHeight,
    scopeOf: ({ index }) => index,
    below: (subject) => (hasSentences ? [liveSentence(subject, review)] : []),
    isTotal: ({ isPortfolio }) => isPortfolio,
  });
}
