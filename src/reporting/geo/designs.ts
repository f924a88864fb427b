import type { DesignChoice, WeighedDesign } from "../../decisions/choose-design";
import { countOf, formatMoney, formatNumber, formatPercent } from "../../format";
import { isRefused } from "../../refusal";
import { GEO_CHOICE_COLUMNS, GEO_PLAN_COLUMNS } from "../columns/geo";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { type Cells, NOT_AVAILABLE, type ResultTable, tabulate } from "../result-table";

/** The result of GEOPLAN. */
export function geoPlanTable(choice: DesignChoice, currency?: string): ResultTable {
  return tabulate(GEO_PLAN_COLUMNS, choice.designs, planCells(choice, "formula", currency));
}

/** The same with each design's cost and worth, and the one to run. */
export function geoChoiceTable(choice: DesignChoice, face: Face, currency?: string): ResultTable {
  return tabulate(GEO_CHOICE_COLUMNS, choice.designs, {
    ...planCells(choice, face, currency),
    cost: ({ cost }) => cost,
    worth: ({ worth }) => worth,
    recommended: (design) => choice.designs.indexOf(design) === choice.recommended,
  });
}

function planCells(choice: DesignChoice, face: Face, currency?: string): Cells<typeof GEO_PLAN_COLUMNS, WeighedDesign> {
  return {
    share: ({ share }) => share,
    weeks: ({ weeks }) => weeks,
    spendChange: ({ spendChange }) => spendChange,
    testSe: ({ se }) => (isRefused(se) ? NOT_AVAILABLE : se),
    enough: ({ se, isEnough }) => (isRefused(se) ? NOT_AVAILABLE : isEnough),
    markets: ({ markets }) => markets.map(({ name }) => name).join(", "),
    reading: (design) =>
      isRefused(design.se)
        ? say(design.se.refused, { face })
        : [
            designSentence(design, choice.change, currency),
            errorSentence(design, choice),
            ...choice.notes.map((note) => say(note, { face })),
          ].join(" "),
  };
}

/** "Stop spend", "Cut spend by 50%" or "Raise spend by 100%". */
export function changeWords(change: number, subject: string = "spend"): string {
  return change === -1
    ? `Stop ${subject}`
    : `${change < 0 ? "Cut" : "Raise"} ${subject} by ${formatPercent(Math.abs(change))}`;
}

export function designSentence(design: WeighedDesign, change: number, currency?: string): string {
  const { markets, share, weeks, spendChange } = design;
  const where = `${countOf(markets.length, "market")} with ${formatPercent(share)} of sales`;
  return `${changeWords(change)} for ${weeks} weeks in ${where}, which ${change < 0 ? "withholds" : "adds"} ${formatMoney(Math.abs(spendChange), currency)}.`;
}

/** Empty for a design that the history cannot judge. */
export function errorSentence({ se, isEnough }: WeighedDesign, { needed, kind }: DesignChoice): string {
  if (isRefused(se)) return "";
  const against =
    needed === undefined
      ? ""
      : `, ${isEnough ? "which meets" : "where it needs"} ${isEnough ? "the " : ""}${formatNumber(needed)}${isEnough ? " needed" : ""}`;
  return `The ${kind === "whole" ? "ROI" : "marginal ROI"} would have an error of about ${formatNumber(se)}${against}.`;
}

/** Empty with no model. */
export function worthSentence({ cost, worth }: WeighedDesign, currency?: string): string {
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
