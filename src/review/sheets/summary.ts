import { VERDICTS } from "../../decisions/verdict";
import { countOf, formatLevel, listOf, shorten } from "../../format";
import { CANNOT_DETECT, VERDICT_MEANINGS } from "../../reporting/caveats";
import { basisOf } from "../../reporting/decisions/basis";
import { openingPoints, verdictLine } from "../../reporting/decisions/summary";
import { blank, filledIn, firstOf, formula, literal } from "../formulas/compose";
import { type Content, PAGE, ReviewSheet } from "../layout/sheet";
import { ALARM, COLORS, NOTE, RULED, SMALL_SIZE, type Style, TEXT, TITLE, VERDICT_TINTS } from "../layout/styles";
import { type ReviewContent, type ReviewSubject, isUsable } from "../review";
import { CHECK } from "../workings/checks";
import { verdictLineExpression } from "../workings/presentation";
import { CONFIDENCE_WORDS } from "../workings/wording";
import { groupedNotes } from "./notes";
import { SentResults } from "./sent-results";
import { BAR_PAIR, addChart } from "./summary-chart";
import { type Detail, addChannelLines, isTested, showsNext, tableWidths } from "./summary-table";

export const REVIEW_TITLE = "Does the advertising pay?";

const MOST_ON_PAGE_ONE = 12;
const MOST_ON_LATER_PAGES = 22;
const LONGEST_FACT = 70;
const TIGHT_ROW = 17;
const KEY_ROW = 16;
const KEY = [...VERDICTS].reverse();

interface PageLayout extends Detail {
  /** Ruled points have their first words apart and in bold. */
  opening: "ruled" | "lines" | "cramped";
  hasChart: boolean;
}

const tight = { hasSentences: false, rowHeight: TIGHT_ROW };

/** From the most to the least. Page one takes the first that fits, so its type never has to shrink. */
const LAYOUTS: PageLayout[] = [
  { ...tight, hasSentences: true, opening: "ruled", hasChart: true },
  { hasSentences: false, opening: "ruled", hasChart: true },
  { ...tight, opening: "ruled", hasChart: true },
  { ...tight, opening: "lines", hasChart: true },
  // The chart repeats the table, so it goes before anything that the reader must approve is cramped.
  { ...tight, opening: "ruled", hasChart: false },
  { ...tight, opening: "lines", hasChart: false },
  { ...tight, opening: "cramped", hasChart: false },
];

export const ALARMS = {
  unusable: "An input is not usable, so some verdicts are missing. The Reasons sheet says what to correct.",
  differs: "The formulas do not reproduce Leeway's own results. Do not rely on this copy: ask for a new one.",
  unfinished: "A search for a channel's room for error did not finish at these inputs, so that figure is missing.",
  changed: "The inputs are no longer the sender's. The verdicts follow the new ones, on the Inputs sheet.",
};
const STALE = ["Out of date.", "An input has changed. Undo that, or ask the sender for a new review."];

/** The page for a budget meeting. Channels that do not fit it continue on the next. */
export function summarySheet(review: ReviewContent, sent: SentResults): ReviewSheet {
  const { subjects, channels } = review;
  const isOnePage = channels.length <= MOST_ON_PAGE_ONE;
  const first = isOnePage ? subjects : channels.slice(0, MOST_ON_PAGE_ONE);
  const spare = LAYOUTS.map(
    (layout) => PAGE.height - pageOne(review, new SentResults(review), first, layout, BAR_PAIR.least).pageHeight,
  );
  const fitting = spare.findIndex((room) => room >= 0);
  const chosen = fitting < 0 ? LAYOUTS.length - 1 : fitting;
  const pairHeight = Math.min(BAR_PAIR.most, BAR_PAIR.least + Math.floor(Math.max(0, spare[chosen]) / first.length));
  const sheet = pageOne(review, sent, first, LAYOUTS[chosen], pairHeight);
  // A page that overflows even so runs on to a second, and is not shrunk.
  sheet.page.onePage = isOnePage && fitting >= 0;

  for (let next = first.length; next < subjects.length; next += MOST_ON_LATER_PAGES) {
    const further = subjects.slice(next, next + MOST_ON_LATER_PAGES);
    sheet.breakPage();
    sheet.heading("The channels, continued");
    addChannelLines(sheet, further, tight, review, sent);
    sheet.together(() => addChart(sheet, further, BAR_PAIR.least + 4, review));
  }
  return sheet;
}

function pageOne(
  review: ReviewContent,
  sent: SentResults,
  subjects: ReviewSubject[],
  layout: PageLayout,
  pairHeight: number,
): ReviewSheet {
  const sheet = new ReviewSheet("Summary", tableWidths(review, sent), { onePage: true });
  const isCramped = layout.opening === "cramped";
  const gap = isCramped ? 2 : 6;
  sheet.paragraph(REVIEW_TITLE, TITLE);
  addBasis(sheet, review, sent);
  addAlarm(sheet, review);
  addOpening(sheet, review, sent, layout);
  sheet.gap(gap);
  const comment: Style = { ...TEXT, size: SMALL_SIZE, fill: COLORS.band, vertical: "center" };
  if (review.comment) {
    sheet.paragraph(`Sender's comment: ${review.comment}`, comment);
    sheet.gap(gap);
  }
  addChannelLines(sheet, subjects, layout, review, sent);
  if (subjects.length < review.channels.length) sheet.paragraph("The other channels follow on the next page.", NOTE);
  if (layout.hasChart) addChart(sheet, subjects, pairHeight, review);
  sheet.gap(gap);
  if (isCramped) sheet.paragraph(keyInBrief(review), { ...TEXT, size: SMALL_SIZE });
  else addKey(sheet);
  sheet.gap(gap);
  sheet.paragraph(terms(review, isCramped), NOTE);
  return sheet;
}

function addBasis(sheet: ReviewSheet, review: ReviewContent, sent: SentResults): void {
  const { study, source, date, leftOut, live, channels } = review;
  const told = (items: { label: string; value: string }[]): string =>
    items.map(({ label, value }) => `${label}: ${shorten(value, LONGEST_FACT)}`).join("  ·  ");
  const basis = basisOf(study);
  const facts = [...basis.filter(({ label }) => label !== "Margin"), { label: "Date", value: date }];
  const margin = told(basis.filter(({ label }) => label === "Margin"));
  const origin = told([
    { label: "Source", value: source || "not stated" },
    ...(leftOut.length > 0 ? [{ label: "Left out by the sender", value: listOf(leftOut) }] : []),
  ]);
  sheet.paragraph(told(facts), NOTE);
  const asSent = `${margin}  ·  ${origin}`;
  if (!live || !channels.some(isUsable)) {
    sheet.paragraph(asSent, NOTE);
    return;
  }
  const changed = `Margin: changed on the Inputs sheet  ·  ${origin}`;
  const expression = `IF(COUNTIF({all.sameBreakEven},FALSE)=0,${sent.kept(asSent)},${sent.kept(changed)})`;
  sheet.paragraph({ ...formula(expression), roomFor: [asSent, changed] }, NOTE);
}

/** A line that stays empty for as long as the workbook is as it was sent. */
function addAlarm(sheet: ReviewSheet, { live, subjects }: ReviewContent): void {
  const usable = subjects.filter(isUsable).length;
  if (!live || usable === 0) return sheet.gap(8);
  const alarm = firstOf(
    [
      [`COUNTIF({every.valid},TRUE)<${usable}`, literal(ALARMS.unusable)],
      ["COUNTIF({every.searchFailed},TRUE)>0", literal(ALARMS.unfinished)],
      [`COUNTIF({every.check},"${CHECK.differs}")>0`, literal(ALARMS.differs)],
      ["{current}", '""'],
    ],
    literal(ALARMS.changed),
  );
  const area = sheet.paragraph(formula(alarm), { size: SMALL_SIZE, bold: true }, { label: "alarm" });
  sheet.growRow(area.row, KEY_ROW);
  sheet.highlights.push({ area, tints: Object.fromEntries(Object.values(ALARMS).map((text) => [text, ALARM])) });
}

/** The line on the verdicts is live. The rest is withdrawn once an input changes. */
function addOpening(sheet: ReviewSheet, review: ReviewContent, sent: SentResults, { opening }: PageLayout): void {
  const { report, study, advice, amounts, plan, comparison, currency } = review;
  const size = opening === "cramped" ? SMALL_SIZE : undefined;
  const headline = {
    ...formula(verdictLineExpression(review)),
    roomFor: [`${verdictLine(report.channels)} 1 cannot be assessed.`],
  };
  sheet.paragraph(headline, {
    wrap: true,
    bold: true,
    size: size ?? 11,
    color: COLORS.navy,
    border: opening === "ruled" ? "bottom" : undefined,
  });
  const period = study.provenance?.period && shorten(study.provenance.period, LONGEST_FACT);
  const conclusions = { channels: report.channels, advice, amounts, plan, comparison, period, isSent: true };
  openingPoints(conclusions, currency).forEach(({ lead, detail }, i) => {
    const [staleLead, staleDetail] = i === 0 ? STALE : ["", ""];
    if (opening !== "ruled") {
      sheet.paragraph(sent.shown(`${lead} ${detail}`, `${staleLead} ${staleDetail}`.trim()), { wrap: true, size });
      return;
    }
    const row = sheet.nextRow;
    sheet.put(row, 0, sent.shown(lead, staleLead), { style: { ...RULED, bold: true }, columnCount: 2 });
    sheet.putAcross(row, 2, sent.shown(detail, staleDetail), { ...RULED, indent: 1 });
    sheet.growRow(row, 24);
  });
}

/** Only the verdicts that were sent. */
function keyInBrief({ subjects }: ReviewContent): string {
  return KEY.filter((verdict) => subjects.some(({ judgement }) => judgement.verdict === verdict))
    .map((verdict) => `${verdict.toUpperCase()}: ${VERDICT_MEANINGS[verdict]}`)
    .join(" ");
}

function addKey(sheet: ReviewSheet): void {
  for (const verdict of KEY) {
    const row = sheet.nextRow;
    const area = sheet.put(row, 0, verdict, { style: { size: SMALL_SIZE, bold: true, align: "center" } });
    sheet.putAcross(row, 1, VERDICT_MEANINGS[verdict], { size: SMALL_SIZE, indent: 1 });
    sheet.growRow(row, KEY_ROW);
    sheet.highlights.push({ area, tints: { [verdict]: VERDICT_TINTS[verdict] } });
  }
}

function terms(review: ReviewContent, isBrief: boolean): Content {
  const { isOfCosts, standard } = review;
  const notes = groupedNotes(review).length;
  const whose = isTested(review) ? " in the model, before tests" : "";
  const text = (confidence: string): string =>
    [
      isOfCosts
        ? `Cost each is the spend for each conversion that it adds${whose}. A channel pays when that is under its target`
        : `Return is what 1 of spend brings back${whose}. A channel pays when that is above its break-even`,
      `, with a chance over ${confidence}. `,
      "Room for error is how much of its credited sales could have come anyway before that fails: more is safer. ",
      isBrief
        ? ""
        : "It is checked against a test, or against a hidden factor as strong as a known one. Only a checked verdict is green. ",
      !review.channels.some(showsNext)
        ? ""
        : `${isOfCosts ? "Next one is the cost of one more" : "Next unit is what 1 more brings"}, after tests${isBrief ? "" : ": actions rest on it"}. `,
      CANNOT_DETECT,
      isBrief ? "" : " The Reasons sheet explains each line.",
      notes > 0 ? ` The Method sheet has ${countOf(notes, "note")} on how the figures were read.` : "",
    ].join("");
  const words = `IFERROR(${CONFIDENCE_WORDS},"the confidence")`;
  return { ...formula(filledIn(text(blank(words)))), roomFor: [text(formatLevel(standard.confidence))] };
}
