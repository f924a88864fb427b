import { formatCount, formatNumber, roundedAmount } from "../../format";
import { sum } from "../../numerics/moments";
import { FORMATS } from "../../reporting/number-formats";
import { formula } from "../formulas/compose";
import { PAGE, type ReviewSheet } from "../layout/sheet";
import { shortName } from "../layout/short-names";
import { SMALL_SIZE } from "../layout/styles";
import { type TableColumn, addTable } from "../layout/table";
import { linesOf, textWidth } from "../layout/text-size";
import { type ReviewContent, type ReviewSubject, isUsable } from "../review";
import { hasNext } from "../workings/after-tests";
import { ANY_EFFECT } from "../workings/inputs";
import { DASH, inModelTerms } from "../workings/presentation";
import { liveSentence } from "../workings/wording";
import {
  NAME_COLUMN,
  ROOM_COLUMN,
  VERDICT_COLUMN,
  afterTestsFigure,
  checkColumn,
  figureStyle,
  inCurrency,
  liveFigure,
  titleOf,
  valueInModelTerms,
} from "./columns";
import type { SentResults } from "./sent-results";

const NAME_STYLE = { size: SMALL_SIZE, bold: true };
const LONGEST_CHECK = 16;
const NARROWEST_NAME = 96;
const CHECK_WIDTHS = { least: 72, most: 114 };
const SIGNED = `+${FORMATS.money}_);-${FORMATS.money}_);${FORMATS.money}_);@_)`;

/** How much of each channel the page has room for. */
export interface Detail {
  hasSentences: boolean;
  rowHeight?: number;
}

type SizedColumn = TableColumn<ReviewSubject> & { width: number };

/** The columns after the channel's name. The last two are narrowed to leave it room, if it has a column. */
function columnsOf(review: ReviewContent, sent: SentResults, hasName: boolean): SizedColumn[] {
  const { subjects, isOfCosts, hasSpend, amounts } = review;
  const widthFor = <Item>(least: number, items: Item[], text: (item: Item) => string): number =>
    Math.max(least, ...items.map((item) => textWidth(`${text(item)} `, { size: SMALL_SIZE })));
  const figures = subjects.flatMap(({ channel }) =>
    channel
      ? [channel.posterior.estimate, channel.marginal?.estimate ?? 1, channel.breakEven].map((roi) =>
          valueInModelTerms(roi, channel.target),
        )
      : [],
  );
  const figureWidth = widthFor(isOfCosts ? 48 : 46, figures, (figure) =>
    typeof figure === "number" ? `${formatNumber(figure)}${figure >= 1000 ? ".00" : ""}` : figure,
  );
  const spend: SizedColumn = {
    header: inCurrency("Spend", review),
    width: widthFor(56, subjects, ({ spend = 0 }) => formatCount(Math.round(spend))),
    style: figureStyle(FORMATS.money),
    content: (subject) => (subject.spend === undefined ? DASH : formula("{spend}")),
  };
  const changes = subjects.map(({ isPortfolio, index }) =>
    roundedAmount((isPortfolio ? amounts?.plan : amounts?.allotments[index])?.change ?? 0),
  );
  const change: SizedColumn = {
    header: inCurrency("Change", review),
    width: widthFor(54, changes, (amount) => `+${formatCount(Math.round(Math.abs(amount)))}`),
    style: {
      ...figureStyle(FORMATS.money),
      bold: true,
      // Beside spends in millions, whole units would show a change as 0.
      numberFormat: changes.every(Number.isInteger) ? SIGNED : SIGNED.replaceAll(FORMATS.money, "0.0##"),
    },
    content: ({ index }) => (changes[index] ? sent.shown(changes[index]) : undefined),
  };
  const figure = (header: string, content: SizedColumn["content"]): SizedColumn => ({
    header,
    width: figureWidth,
    style: figureStyle(FORMATS.roi),
    content,
  });
  const next = figure(isOfCosts ? "Next one" : "Next unit", (subject) =>
    showsNext(subject) ? afterTestsFigure("{afterNext}", subject, review) : DASH,
  );
  const columns: SizedColumn[] = [
    ...sent.actionColumns().map((column) => ({ ...column, width: 74 })),
    ...(amounts?.plan ? [change] : []),
    { ...VERDICT_COLUMN, width: 96 },
    ...(hasSpend ? [spend] : []),
    figure(`${isOfCosts ? "Cost each" : "Return"}${isTested(review) ? " in model" : ""}`, (subject) =>
      liveFigure(subject, inModelTerms("{estimate}", subject, review)),
    ),
    ...(subjects.some(showsNext) ? [next] : []),
    figure(isOfCosts ? "Target cost" : "Break-\neven", (subject) =>
      liveFigure(subject, `IF({breakEven}=0,"${ANY_EFFECT}",${inModelTerms("{breakEven}", subject, review)})`),
    ),
    { ...ROOM_COLUMN, width: hasName ? 46 : 62 },
  ];
  const spare =
    PAGE.width -
    (hasName ? NARROWEST_NAME : NARROWEST_NAME - columns[0].width) -
    sum(columns.map(({ width }) => width));
  const width = Math.min(CHECK_WIDTHS.most, Math.max(CHECK_WIDTHS.least, spare));
  return [...columns, { ...checkColumn(LONGEST_CHECK), width }];
}

/** The model's own figure must then be called so, since a test may have found another. */
export function isTested({ channels }: ReviewContent): boolean {
  return channels.some(({ tests }) => tests.length > 0);
}

export function showsNext(subject: ReviewSubject): boolean {
  return !subject.isPortfolio && isUsable(subject) && hasNext(subject);
}

/** The name takes whatever the figures leave of the page, up to a third of it. Undefined if that is too little for most. */
function nameWidth(review: ReviewContent, sent: SentResults): number | undefined {
  const [{ channels }, columns] = [review, columnsOf(review, sent, true)];
  const width = Math.min(PAGE.width / 3, PAGE.width - sum(columns.map((column) => column.width)));
  if (width < NARROWEST_NAME) return undefined;
  return channels.filter((channel) => isTooLong(channel, width)).length > channels.length / 2 ? undefined : width;
}

function isTooLong(subject: ReviewSubject, width: number): boolean {
  return linesOf(titleOf(subject), width, NAME_STYLE) > 2;
}

/** The first column is wide enough for a verdict, since the key stands under it. */
export function tableWidths(review: ReviewContent, sent: SentResults): number[] {
  const name = nameWidth(review, sent);
  const widths = columnsOf(review, sent, name !== undefined).map(({ width }) => width);
  const first = name ?? Math.max(NARROWEST_NAME, widths.shift() ?? 0);
  const stretch = Math.max(1, (PAGE.width - first) / sum(widths));
  return [first, ...widths.map((width) => width * stretch)].map(Math.floor);
}

/** A line for each subject, with its sentence under it if there is room. A long name stands whole above its figures. */
export function addChannelLines(
  sheet: ReviewSheet,
  subjects: ReviewSubject[],
  { hasSentences, rowHeight }: Detail,
  review: ReviewContent,
  sent: SentResults,
): void {
  const width = nameWidth(review, sent);
  const columns = columnsOf(review, sent, width !== undefined);
  const isAbove = (subject: ReviewSubject): boolean => width === undefined || isTooLong(subject, width);
  const name: TableColumn<ReviewSubject> = {
    ...NAME_COLUMN,
    content: (subject) => (isAbove(subject) ? undefined : titleOf(subject)),
  };
  const names = review.subjects.map(titleOf);
  const fitsAcross = (text: string): boolean => linesOf(text, PAGE.width, NAME_STYLE) <= 1;
  addTable(sheet, width === undefined ? columns : [name, ...columns], subjects, {
    size: SMALL_SIZE,
    rowHeight,
    scopeOf: ({ index }) => index,
    above: (subject) => (isAbove(subject) ? shortName(titleOf(subject), names, fitsAcross) : undefined),
    below: (subject) => (hasSentences ? [liveSentence(subject, review)] : []),
    isTotal: ({ isPortfolio }) => isPortfolio,
  });
}
