import { formatNumber, quote, quotedList, shorten } from "../../format";
import type { Place } from "../../place";
import { describePlace } from "./table";
import { type Catalogue, type Voice, labelsOf, namesOf } from "./voice";

interface Column {
  id: string;
  label: string;
}
type RowsKind = "tests" | "plan" | "limits";

const THE = { tests: "the tests", plan: "the plan", limits: "the limits" };
const USUAL_HEADERS = {
  tests: "Test ROI, Test SE, Spend or Incremental revenue",
  plan: "Change, Direction, From, To, Current spend or Planned spend",
  limits: "Min spend or Max spend",
};

const fixFor = (face: Voice["face"], fixes: { formula: string; pane: string; command?: string }): string =>
  fixes[face] ?? fixes.formula;

/** What amounts on this scale are "in". */
export function scaleName(scale: number): string {
  return (
    { 0.01: "percent", 1: "whole units", 1e3: "thousands", 1e6: "millions", 1e9: "billions" }[scale] ??
    `units of ${formatNumber(scale)}`
  );
}

/** About the words and units in a table that are not understood, and what a plan or a test leaves open. */
export const READING = {
  meaningNotOffered: ({ label, meaning }: Column & { meaning: string }) =>
    `${quote(label)} was given the meaning ${quote(meaning)}, which no column of such a table can have. Choose another.`,
  wordsLeftOver: ({ what, label, words }: Column & { what: RowsKind; words: string[]; meaning: string }, { face }) =>
    `In ${THE[what]}, ${quote(label)} has the word ${quote(shorten(words[0], 20))}, which is not understood and could change its figures. ${face === "pane" ? "What does the column hold?" : "If it changes nothing, leave it out. Write a unit as ($k), ($m) or %."}`,
  columnUnclear: ({ what, label }: Column & { what: RowsKind; holds: "words" | "figures" }, { face }) =>
    `In ${THE[what]}, ${quote(label)} is not understood and could change the result. ${fixFor(face, {
      formula: `Head it ${USUAL_HEADERS[what]}, or leave it out.`,
      pane: "What does it hold?",
    })}`,

  scaleUnclear: ({ label }: { ids: string[]; label: string }, { face }) =>
    `${quote(label)} may be in another unit than the table says elsewhere. ${face === "pane" ? "What are its figures in?" : "Give each column of amounts its own unit in its header, such as ($k), and none in the title."}`,
  scaleLost: ({ name, text }: { name: string; text: string }, voice) =>
    `In ${quote(name)}, ${voice.cell(text)} stands among amounts such as 400k, and may have lost its own k or m. Write every amount in the same way.`,
  unitsByRow: ({ label }: Column, { face }) =>
    `${quote(label)} gives the rows units of their own. Put the unit in each amount, as in 400k or 10%, or one unit in the header${face === "pane" ? "" : ", and leave this column out"}.`,
  twoCurrencies: ({ label, currencies }: { label: string; currencies: string[] }, { face, option }) =>
    `${quote(label)} is in ${currencies[0]}, and is set against amounts in ${currencies[1]}. ${face === "pane" ? "Give the rate of exchange." : `Convert it, and head it ${currencies[1]}${face === "command" ? `, or add ${option("exchangeRate", `TABLE:${currencies[0]}=RATE`)}` : ""}.`}`,
  currenciesInColumn: ({ label, currencies }: Column & { currencies: string[] }) =>
    `${quote(label)} has amounts in both ${currencies[0]} and ${currencies[1]}. Convert them to one currency.`,
  periodsNeeded: (
    { label, rate, takesColumn }: { label: string; rate: string; takesColumn?: boolean },
    { face, option },
  ) =>
    `${quote(label)} is for each ${rate}, and nothing says for how many. ${fixFor(face, {
      command: `Give the total for all ${rate}s, or their number with ${option("periods", `${takesColumn ? "TABLE:" : ""}${rate}=COUNT`)}.`,
      formula: `Give the total for all ${rate}s${takesColumn ? `, or add a column headed ${rate[0].toUpperCase()}${rate.slice(1)}s` : ""}.`,
      pane: `How many ${rate}s are there?`,
    })}`,
  readInScale: ({ labels, scale }: { labels: string[]; scale: number }) =>
    `${quotedList(labels, 2)} ${labels.length > 1 ? "were" : "was"} read in ${scaleName(scale)}.`,
  rowsLeftOut: ({ names }: { names: string[] }, voice) => `left out by your choice: ${namesOf(names, voice)}`,

  planColumnTwice: ({ columns }: { columns: Column[]; meaning: string }, { face }) =>
    `In the plan, ${labelsOf(columns)} could be the same figure. ${face === "pane" ? "Which should be used?" : "Judge one plan at a time, with one Current spend and one Planned spend or Change."}`,
  planSidesUnclear: ({ columns }: { columns: Column[] }, { face }) =>
    `In the plan, either of ${labelsOf(columns)} could be the current spend. ${face === "pane" ? "Which is it?" : "Head them Current spend and Planned spend."}`,
  directionUnclear: ({ label, text, place }: Column & { text: string; place: Place }, voice) =>
    `${quote(label)} ${text ? `holds ${voice.cell(text)}` : "is empty"} at ${describePlace(place)}, which does not show whether that amount is a raise or a cut. ${voice.face === "pane" ? "Which is it?" : "Type Increase or Decrease there, or give each cut a minus."}`,
  amountMissing: ({ text, place }: { text: string; place: Place }, voice) =>
    `The plan says ${voice.cell(text)} but has no amount at ${describePlace(place)}. Fill it in, or leave the row out.`,
  transferUnclear: ({ place }: { place: Place }) =>
    `The move at ${describePlace(place)} is unclear. Give the channel that it is from or to, and its Amount in money, above 0.`,

  planTooSmall: ({ label, areChanges }: { ids: string[]; label: string; areChanges: boolean }, { face }) =>
    `${areChanges ? `The changes under ${quote(label)} are all under 0.1% of spend` : `${quote(label)} is far smaller than the plan's other spends`}, so the unit is in doubt. ${face === "pane" ? "What are they in?" : `Put it in the header, as in ($k)${areChanges ? ", Change %" : ""} or ($).`}`,
  currentSpendEmpty: ({ channel, spend }: { channel: string; spend: number }, voice) =>
    `The plan has no current spend for ${voice.channel(channel)}, where the model has ${voice.money(spend)}. ${voice.face === "pane" ? "What does it spend now?" : "Fill it in, or type 0.01 if it spends nothing now."}`,
  planReturnImplausible: ({ channel, own, roi }: { channel: string; own: number; roi: number; ids: string[] }, voice) =>
    `By the plan's own outcomes, its change to ${voice.channel(channel)} returns ${formatNumber(own)} for each unit, where its ROI is ${formatNumber(roi)}. Give each channel's own outcome as an amount, in the model's unit, or leave those columns out.`,
  fromOtherModel: ({ what, theirs, ours }: { what: "plan" | "details"; theirs: string; ours: string }) =>
    `The ${what === "plan" ? "plan" : "allocator's table"} was worked out from the model ${quote(theirs)}, and the ROIs are those of ${quote(ours)}. Judge it with the model that it came from.`,

  testColumnTwice: ({ columns }: { columns: Column[]; meaning: string }, { face }) =>
    `In the tests, ${labelsOf(columns)} could be the same figure. ${fixFor(face, {
      formula: "Keep the test's own, and leave the other out.",
      pane: "Which is the test's own?",
    })}`,
  testSpendUnclear: ({ label, before }: Column & { before: string }, { face }) =>
    `Beside ${quote(before)}, ${quote(label)} may be the spend that was added, or the new total. ${face === "pane" ? "Which is it?" : "Head it Spend change, or Spend after."}`,
  testIsAverage: ({ label }: Column) =>
    `${quote(label)} is an average for each market and day, and not the test's whole effect. Give the Incremental revenue over all of them, with its error and the Spend.`,
  testErrorInPercent: ({ label }: Column) =>
    `${quote(label)} is in percent and the test's result is not, so it may be a share of the result or of all sales. Give the error in the unit of the result.`,
  testPValueOutOfRange: ({ value, place }: { value: number; place: Place }) =>
    `Its test at ${describePlace(place)} has a p-value of ${formatNumber(value)}, which gives no error. Give one above 0 and below 1, or a Test SE.`,
  testSignUnclear: ({ place, isLoss }: { rowId: string; place: Place; isLoss: boolean }, { face }) =>
    `Its test at ${describePlace(place)} cut spend, and its lift is ${isLoss ? "negative" : "positive"}. That may be how sales moved, or what the spend brings. ${face === "pane" ? "Did sales fall without the spend?" : "Give the spend as a negative Spend change, and the lift as the change in sales."}`,
  testMayBeTotal: ({ text }: { rowId: string; text: string }, voice) =>
    `Its test ${voice.cell(text)} may be the total of its other rows, which would count one test twice. Keep the total or its parts.`,
  testErrorFromP: ({ isConfidence }: { isConfidence: boolean }) =>
    isConfidence
      ? "Its test's error comes from Robyn's confidence, taken as one-sided."
      : "Its test's error comes from its p-value, taken as two-sided.",
  testCountedOnce: () => "A test that stands more than once, or beside its own parts, was counted once.",

  mayBeMarginal: ({ columns }: { columns: Column[] }, { face }) =>
    `${labelsOf(columns)} could be the marginal ROI. ${fixFor(face, {
      formula: "Head the right column Marginal ROI, or leave it out.",
      pane: columns.length > 1 ? "Which is it?" : "Is it?",
    })}`,
  mayBeSpend: ({ columns }: { columns: Column[] }, { face }) =>
    `${labelsOf(columns)} could be the spend. ${fixFor(face, {
      formula: "Head the right column Spend, with any unit as in Spend ($k), or leave it out.",
      pane: columns.length > 1 ? "Which is it?" : "Is it?",
    })}`,
  marginalImplausible: ({ marginal, roi }: { marginal: number; roi: number }, { face }) =>
    `Its marginal ROI of ${formatNumber(marginal)} is far above its ROI of ${formatNumber(roi)}, so its unit is in doubt. ${face === "pane" ? "What is it in?" : "Head it Marginal ROI (%) for percentage points, or Marginal ROI (x) if it is right."}`,
  regressionInOtherUnits: ({ ratio }: { ratio: number }, { face }) =>
    `The regression's ROIs are about ${ratio > 1 ? "1,000 times" : "a thousandth of"} the model's, so its spend and sales may be in different units. ${face === "pane" ? "Are they?" : "Put the unit in the weekly table's headers, as in ($k), or under Scale in the roles."}`,
  subtotalsLeftOut: ({ names }: { names: string[] }, voice) =>
    `Left out as ${names.length > 1 ? "subtotals" : "a subtotal"} of other rows: ${namesOf(names, voice, 3)}.`,
  drawsTooFewToTell: ({ count, enough }: { count: number; enough: number }) =>
    `With ${count} draws, chance alone could have put it above the confidence that is needed. Give more draws: ${enough} are enough.`,
  curveWithoutCurrent: ({ channel }: { channel: string }, voice) =>
    `Nothing marks today's spend on the response curve of ${voice.channel(channel)}. ${fixFor(voice.face, {
      command: `Add a column headed Current spend, or give it with ${voice.option("currentSpend", "[TABLE:]CHANNEL=AMOUNT")}.`,
      formula: "Add a column headed Current spend or Spend multiplier.",
      pane: "What is it?",
    })}`,
  curveUnusable: () =>
    "Its response curve needs at least three different spends, each once and with its outcome, and today's spend must lie among them.",
  scaleNotOnAmount: ({ column, role }: { column: string; role: string }) =>
    `${quote(column)} has a Scale, but its role is ${role}. Only the outcome and the channels take one.`,
  weeklyScalesDiffer: ({ outcome, channel }: { outcome: string; channel: string }) =>
    `${quote(channel)} and ${quote(outcome)} seem to be in different units, and not every header says which. Put each unit in its header, as in ($k), or under Scale in the roles.`,
  rateUnlikeRows: ({ label, rate }: { label: string; rate: string }) =>
    `${quote(label)} seems to be an amount for each ${rate}, and the table's rows are for another period. Give each row's own total, under a header that does not speak of a ${rate}.`,
  headerRowMissing: () =>
    "The table has no header row, so nothing says what its figures are. Include headers such as Channel, ROI and SD.",
  drawsAreNumbering: ({ label }: { label: string }) =>
    `${quote(label)} only numbers the draws. Give the column of one channel's ROIs.`,
} satisfies Catalogue;
