import type { DesignChoice, WeighedDesign } from "../../decisions/choose-design";
import { countOf, formatMoney, formatNumber, formatPercent } from "../../format";
import { isRefused } from "../../refusal";
import { GEO_CHOICE_COLUMNS, GEO_PLAN_COLUMNS } from "../columns/geo";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import type { RequestedDesign } from "./kept-design";
import { NOT_AVAILABLE, type ResultTable, tabulate } from "../result-table";

type Requested = NonNullable<RequestedDesign["test"]>;

/** A row of a sheet has a greatest height. */
const MARKETS_IN_A_CELL = 25;

/** The result of GEOPLAN. */
export function geoPlanTable(choice: DesignChoice, currency?: string): ResultTable {
  return geoChoiceTable(choice, "formula", currency).map((row) => row.slice(0, Object.keys(GEO_PLAN_COLUMNS).length));
}

/** The same with each design's cost and worth, and the one to run. */
export function geoChoiceTable(choice: DesignChoice, face: Face, currency?: string): ResultTable {
  return tabulate(GEO_CHOICE_COLUMNS, choice.designs, (design, i) => ({
    ...design,
    testSe: isRefused(design.se) ? NOT_AVAILABLE : design.se,
    enough: isRefused(design.se) ? NOT_AVAILABLE : design.isEnough,
    markets: marketList(design.markets),
    reading: designParagraph(choice, design, face, currency),
    cost: design.cost,
    worth: design.worth,
    recommended: i === choice.recommended,
  }));
}

function marketList(markets: { name: string }[]): string {
  return markets.map(({ name }) => name).join(", ");
}

/** "Stop spend", "Cut spend by 50%" or "Raise spend by 100%". */
export function changeWords(change: number, subject: string = "spend"): string {
  return change === -1
    ? `Stop ${subject}`
    : `${change < 0 ? "Cut" : "Raise"} ${subject} by ${formatPercent(Math.abs(change))}`;
}

export function designSentence(
  design: Pick<Requested, "markets" | "share" | "weeks" | "spendChange">,
  change: number,
  currency?: string,
  subject?: string,
): string {
  const { markets, share, weeks, spendChange } = design;
  const where = `${countOf(markets.length, "market")} with ${formatPercent(share)} of sales`;
  const amount =
    spendChange === undefined
      ? ""
      : `, which ${change < 0 ? "withholds" : "adds"} ${formatMoney(Math.abs(spendChange), currency)}`;
  return `${changeWords(change, subject)} for ${weeks} weeks in ${where}${amount}.`;
}

/** A design for the reader of a review workbook, a paragraph at a time. */
export function requestSentences({ channel, test }: RequestedDesign, currency?: string): string[] {
  if (!test) return [`No regional test of ${channel} is worth its cost, so one cannot settle this channel.`];
  const { change, dates, se, cost, markets } = test;
  const listed = Array.from({ length: Math.ceil(markets.length / MARKETS_IN_A_CELL) }, (_, i) =>
    marketList(markets.slice(i * MARKETS_IN_A_CELL, (i + 1) * MARKETS_IN_A_CELL)),
  );
  const sentences = [
    designSentence(test, change, currency, channel),
    dates && `It runs from ${dates[0]} to ${dates[1]}.`,
    `It would measure the return to within about ${formatNumber(se)}.`,
    worthSentence({ cost }, currency),
  ];
  return [sentences.filter(Boolean).join(" "), "Its markets were drawn at random, and none may be swapped:", ...listed];
}

/** Empty for a design that the history cannot judge. */
function errorSentence({ se, isEnough }: WeighedDesign, { needed, kind }: DesignChoice): string {
  if (isRefused(se)) return "";
  const target = needed === undefined ? "" : formatNumber(needed);
  const against = target && (isEnough ? `, which meets the ${target} needed` : `, where ${target} is needed`);
  return `The ${kind === "whole" ? "ROI" : "marginal ROI"} would have an error of about ${formatNumber(se)}${against}.`;
}

/** Empty with no model. */
function worthSentence({ cost, worth }: Pick<WeighedDesign, "cost" | "worth">, currency?: string): string {
  if (cost === undefined) return "";
  const gain = worth === undefined ? "" : `, and what it shows is worth about ${formatMoney(worth, currency)}`;
  return `It costs ${formatMoney(cost, currency)} if the model is right${gain}.`;
}

/** Which design to run, or why none. */
export function choiceSentence({ designs, recommended, ground }: DesignChoice): string {
  const design = designs[recommended ?? -1] as WeighedDesign | undefined;
  const which = design && `${design.weeks} weeks in ${formatPercent(design.share)} of sales`;
  return {
    mostWorth: `A test of ${which} has the most worth after its cost.`,
    smallestEnough: `A test of ${which} is the smallest that meets the error needed.`,
    notWorthIt: "No design is worth its cost, so a regional test cannot settle this channel.",
    noneEnough: "No design meets the error needed, so a regional test cannot settle this channel.",
    nothingToGoBy: "With no model and no error needed, no design is recommended.",
  }[ground];
}

/** All that there is to say of one design. Empty for none. */
export function designParagraph(
  choice: DesignChoice,
  design: WeighedDesign | undefined,
  face: Face,
  currency?: string,
): string {
  if (!design) return "";
  if (isRefused(design.se)) return say(design.se.refused, { face });
  return [
    designSentence(design, choice.change, currency),
    errorSentence(design, choice),
    worthSentence(design, currency),
    ...choice.notes.map((note) => say(note, { face })),
  ]
    .filter(Boolean)
    .join(" ");
}

export function marketsSentence({ share, markets }: Pick<WeighedDesign, "share" | "markets">): string {
  return `The markets with ${formatPercent(share)} of sales: ${marketList(markets)}.`;
}
