import { VERDICT_OTHERWISE } from "../../decisions/verdict";
import { countOf, shorten } from "../../format";
import { sum } from "../../numerics/moments";
import { CANNOT_DETECT, INDEPENDENCE_LIMIT } from "../../reporting/caveats";
import { FORMATS } from "../../reporting/number-formats";
import { blank, filledIn, firstOf, formula, literal } from "../formulas/compose";
import { Sheet } from "../layout/sheet";
import { ALARM, COLORS, INPUT, NOTE, type Style, TITLE } from "../layout/styles";
import { type Review, isUsable } from "../review";
import { CHECK } from "../workings/checks";
import { NOT_ASSESSABLE } from "../workings/findings";
import { INPUT_PROBLEMS } from "../workings/inputs";
import { groupedNotes } from "./notes";
import { addTable, tableWidths } from "./summary-table";
import { addChartAndTotals } from "./summary-totals";

export const TITLE_TEXT = "How much hidden bias can each channel absorb?";

const MOST_ON_ONE_PAGE = 15;
const PAGE_WIDTHS = [900, 950, 1000, 1050, 1100, 1200];
/** The height of A4 over its width, inside the margins. */
const PAGE_SHAPE = 1.43;
const LONGEST_SOURCE = 300;
/** Longer notes would shrink the page, so they are left to the Method sheet. */
const ROOM_FOR_NOTES = 480;

const ALARMS = {
  unusable: "An input is not usable, so some verdicts are missing. The sentences below say what to correct.",
  differs:
    "The formulas do not reproduce Leeway's own results. Do not rely on this copy: ask the sender for a new one.",
  unfinished: "A search for a tipping point did not finish at these inputs, so that figure is missing below.",
};
const CHANGED = "The inputs are no longer the sender's. The Data sheet has the original ones.";
const AS_SENT = "The inputs are the sender's, and the formulas reproduce Leeway's own results.";
const VALUES_ONLY = "This copy holds values only. Changing a cell recalculates nothing.";

/** The one page for a finance reviewer. */
export function summarySheet(review: Review): Sheet {
  if (review.channels.length > MOST_ON_ONE_PAGE) return layOut(review, PAGE_WIDTHS[0], false);
  // A wider table has fewer lines, so on a crowded page it prints in larger type.
  const shrinkage = (sheet: Sheet): number =>
    Math.max(sum(sheet.widths), sheet.heightOf(0, sheet.nextRow) / PAGE_SHAPE);
  return PAGE_WIDTHS.map((width) => layOut(review, width, true)).reduce((best, next) =>
    shrinkage(next) < shrinkage(best) ? next : best,
  );
}

function layOut(review: Review, width: number, onePage: boolean): Sheet {
  const sheet = new Sheet("Summary", tableWidths(review, width), { onePage });
  sheet.paragraph(TITLE_TEXT, TITLE);
  sheet.paragraph(`Source: ${shorten(review.source, LONGEST_SOURCE) || "not stated"}  ·  Date: ${review.date}`, NOTE);
  sheet.growRow(sheet.paragraph(formula(headline(review)), { size: 12, bold: true }).row, 24);
  sheet.paragraph(CANNOT_DETECT, { wrap: true });
  sheet.gap(6);
  addStandard(sheet, review);
  sheet.gap(6);
  addTable(sheet, review);
  addChartAndTotals(sheet, review);
  sheet.gap(6);
  for (const text of footnotes(review)) sheet.paragraph(text, NOTE);
  return sheet;
}

function headline({ channels, hasSpend }: Review): string {
  const count = (verdict: string): string => `{count.${verdict}}`;
  const whole = channels.every(({ spend }) => spend !== undefined) ? "spend" : "known spend";
  const share = `IFERROR(${filledIn(`, with ${blank(`ROUND({share.${VERDICT_OTHERWISE}}*100,0)`)}% of ${whole}`)},"")`;
  const verb = `IF(${count(VERDICT_OTHERWISE)}=1,"is","are")`;
  const unknown = `IF(${count(NOT_ASSESSABLE)}=0,"",${filledIn(` ${blank(count(NOT_ASSESSABLE))} cannot be assessed.`)})`;
  const resilient = `${blank(count(VERDICT_OTHERWISE))} of ${countOf(channels.length, "channel")} ${blank(verb)} ${VERDICT_OTHERWISE}`;
  const told = filledIn(`${resilient}${hasSpend ? blank(share) : ""}.${blank(unknown)}`);
  return `IF(${count(NOT_ASSESSABLE)}=${channels.length},"No channel can be assessed.",${told})`;
}

/** The two inputs that all channels share, and beside them the state of the workbook. */
function addStandard(sheet: Sheet, review: Review): void {
  const { live, standard } = review;
  const top = sheet.nextRow;
  const style: Style = { align: "center", bold: true, numberFormat: FORMATS.level, ...(live && INPUT) };
  sheet.put(top, 0, "Confidence required", { style: { bold: true } });
  const confidence = sheet.put(top, 1, standard.confidence, { style, label: "Confidence" });
  sheet.put(top + 1, 0, "Held spread", { style: { bold: true } });
  const heldSpread = sheet.put(top + 1, 1, standard.heldSpread, { style, label: "HeldSpread" });

  const beside = { style: { color: COLORS.grey, indent: 1 }, columnCount: sheet.widths.length - 2 };
  if (!live) {
    sheet.put(top, 2, VALUES_ONLY, beside);
    return;
  }
  sheet.put(top, 2, "The blue cells are inputs. Change one, and every figure, sentence and chart follows.", beside);
  if (review.subjects.some(isUsable)) {
    const area = sheet.put(top + 1, 2, formula(status(review)), beside);
    sheet.highlights.push({ area, tints: Object.fromEntries(Object.values(ALARMS).map((alarm) => [alarm, ALARM])) });
  }
  sheet.validations.push(
    { area: confidence, least: 0.5, most: 1, message: INPUT_PROBLEMS.confidenceOk },
    { area: heldSpread, least: 0, message: INPUT_PROBLEMS.heldSpreadOk },
  );
}

function status({ subjects }: Review): string {
  const usable = subjects.filter(isUsable).length;
  return firstOf(
    [
      [`COUNTIF({every.valid},TRUE)<${usable}`, literal(ALARMS.unusable)],
      ["COUNTIF({every.searchFailed},TRUE)>0", literal(ALARMS.unfinished)],
      [`COUNTIF({every.check},"${CHECK.differs}")>0`, literal(ALARMS.differs)],
      [`COUNTIF({every.check},"${CHECK.agrees}")=${usable}`, literal(AS_SENT)],
    ],
    literal(CHANGED),
  );
}

function footnotes(review: Review): string[] {
  const terms = [
    "Tips on direction: the overstatement of the ROI at which the probability falls to the confidence, give or take the held spread. Tips on spread: the same for an error of unknown sign.",
    "Benchmark bias: the overstatement that a confounder as strong as the named one would cause.",
    ...(review.hasSpend
      ? ["Revenue that could be illusory: how much credited revenue can be lost to bias before the decision changes."]
      : []),
  ];
  const assumptions = [INDEPENDENCE_LIMIT, portfolioAssumption(review)];
  const notes = groupedNotes(review);
  const fitting = notes.filter((_, i) => notes.slice(0, i + 1).join(" ").length <= ROOM_FOR_NOTES);
  const rest = notes.length - fitting.length;
  if (rest > 0)
    fitting.push(
      `The Method sheet has ${countOf(rest, fitting.length > 0 ? "more note" : "note")} on how the input was read.`,
    );
  return [
    terms.join(" "),
    `Assumptions. ${assumptions.join(" ")}`,
    ...(notes.length > 0 ? [`Notes. ${fitting.join(" ")}`] : []),
  ];
}

function portfolioAssumption({ portfolio, channels }: Review): string {
  if (!portfolio)
    return channels.length > 1
      ? "There is no portfolio, because that needs a usable ROI and a spend for every channel."
      : "";
  const shared = "One bias is taken to hit all channels at once, so the portfolio gains nothing from spreading it.";
  return portfolio.method === "model" ? `${shared} The portfolio's ROI is the model's own total.` : shared;
}
