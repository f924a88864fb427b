import { countOf, formatCount, listOf, quote, shortenInside } from "../../format";
import type { Place } from "../../place";
import type { Catalogue, Voice } from "./voice";

const ROWS = {
  title: "title row",
  empty: "empty row",
  hidden: "hidden row",
  comment: "comment line",
  total: "total row",
  header: "repeated header",
  unit: "unit row",
};
const LIMITED = {
  cells: ["cells", "Give only the table, or fewer rows of it."],
  channels: ["channels", "Give only the ROI of each channel, or split the table."],
  models: ["models", "Keep the rows of the models that are in the running."],
  regressors: ["numeric regressors", "Leave some columns out."],
  levels: ["fixed-effect levels", "Merge the text columns' values, or leave one out."],
  crossedLevels: ["levels outside the largest text column", "Merge the other text columns' values, or leave one out."],
  markets: ["markets", "Add the smallest up into larger areas."],
  regionalDates: ["dates", "Give the latest years, or add the days up into weeks."],
  regionalTests: ["regional tests", "Read the others in a second table of events."],
};
const AS_DATES = "Store the column as dates, or write them as 2024-01-31.";

/** "Draws!C9", or "row 9 of the range" where the host gives no address. */
export function describePlace({ along, position, address }: Place): string {
  return address ? shortenInside(address, 30) : `${along} ${position} of the range`;
}

/** `the error #N/A`, or what the cell holds in quotes. */
export function describeContent(text: string, voice: Voice): string {
  return /^#[A-Z/0_]+[!?]?$/.test(text) ? `the error ${text}` : voice.cell(text);
}

/** About cells, numbers, dates and a table's shape, whatever the table means. */
export const TABLE = {
  overLimit: ({ limit, count, most }: { limit: keyof typeof LIMITED; count: number; most: number }) => {
    const [noun, fix] = LIMITED[limit];
    return `${formatCount(count)} ${noun} is over Leeway's limit of ${formatCount(most)} ${noun}. ${fix}`;
  },
  emptyRange: (_: unknown, { face }) =>
    face === "command"
      ? "The table is empty. Give one with its headers and rows."
      : "The range is empty. Select the table, with its headers.",
  failedFormula: ({ error, place }: { error: string; place: Place }, { face }) =>
    face === "command"
      ? `The table holds only the error ${error}, at ${describePlace(place)}. Correct that cell, and save the file again.`
      : `The range holds only the error ${error}, at ${describePlace(place)}, so its formula has given no table. Select that cell for the reason, and correct it. For weekly data, the pane gives the reason too.`,
  tooManyTables: ({ most }: { most: number }, { face }) =>
    `The ${face === "command" ? "file" : "range"} holds over ${formatCount(most)} tables with different headers. Give only one of them.`,
  notANumber: ({ name, text, place }: { name: string; text: string; place: Place }, voice) =>
    `${quote(name)} holds ${describeContent(text, voice)} at ${describePlace(place)}. Put a number there.`,
  ambiguousNumber: ({ name, text }: { name: string; text: string }, voice) =>
    `${voice.cell(text)} in ${quote(name)} is ambiguous: nothing shows whether its ${text.includes(",") ? "comma" : "point"} marks decimals or thousands. Store the column as numbers.`,
  separatorLost: ({ name, text, separator }: { name: string; text: string; separator: "comma" | "point" }, voice) =>
    `In ${quote(name)}, ${voice.cell(text)} stands among ${separator === "comma" ? "small numbers with decimal commas" : "millions with points for thousands"}, so its own ${separator} was probably lost in pasting. Import the file again with a comma as the decimal mark.`,
  mixedDateOrders: ({ name, dayFirst, monthFirst }: { name: string; dayFirst: string; monthFirst: string }) =>
    `The dates in ${quote(name)} mix day first (${quote(dayFirst)}) with month first (${quote(monthFirst)}). ${AS_DATES}`,
  ambiguousDate: ({ name, text }: { name: string; text: string }) =>
    `The date ${quote(text)} in ${quote(name)} is ambiguous: the column does not show whether the day or the month comes first. ${AS_DATES}`,
  halfConvertedDates: ({ name }: { name: string }) =>
    `In ${quote(name)}, only the dates that could be read month first or day first were converted, so their days and months are probably swapped. Import the file again with the right date order.`,
  lopsidedLimits: ({ low, high }: { low: string; high: string }) =>
    `${quote(low)} and ${quote(high)} are not the two ends of one central interval. Give a matching pair, such as 5% and 95%.`,
  notAList: ({ name }: { name: string }) => `${name} has several rows and columns. Give one column or one row.`,
  unequalLists: ({ names, counts }: { names: string[]; counts: number[] }) =>
    `${names[0]} has ${countOf(counts[0], "cell")} but ${names[1]} has ${counts[1]}. Give four ranges of equal size.`,
  gapInList: ({ name, position }: { name: string; position: number }) =>
    `${name} is empty in cell ${position} of its range. Fill it in, or leave that test out.`,
  strayInList: ({ name, text, position }: { name: string; text: string; position: number }, voice) =>
    `${name} holds ${describeContent(text, voice)} in cell ${position} of its range. Replace it with a number.`,
  multiplesAreText: () => "k holds only text. Give multiples such as 1, 2 and 3.",
  skippedRows: ({ kind, count }: { kind: keyof typeof ROWS; count: number }) => countOf(count, ROWS[kind]),
  skippedNotes: ({ count, texts }: { count: number; texts: string[] }, voice) =>
    `${countOf(count, "note")}: ${listOf(texts.map((text) => voice.cell(text)))}`,
} satisfies Catalogue;
