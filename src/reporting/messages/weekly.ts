import { countOf, formatCount, listOf, quote, quotedList } from "../../format";
import type { Place } from "../../place";
import { describeContent, describePlace } from "./table";
import { type Catalogue, type InnerMessage, namesOf } from "./voice";

interface Named {
  column: string;
}
interface Counted extends Named {
  count: number;
}
interface Listed extends Named {
  role: string;
}

/** One line for each role, for someone choosing among them. */
export const ROLE_MEANINGS = {
  outcome: "What the media should move, such as revenue.",
  channel: "A medium's spend or activity. It gets an ROI.",
  confounder: "Drives both spend and the outcome, as price may. It is controlled for, and becomes a benchmark.",
  control: "Explains some of the outcome. It is controlled for, but is no benchmark.",
  date: "Puts the rows in order, adds a trend and a yearly cycle, and lets carryover be fitted.",
  market: "The region of each row. Each gets its own baseline and its own stock of past spend.",
  mediator:
    "Spend works through it, as with site visits. It is left out, and is no benchmark: its link with spend is the effect itself, not a bias.",
  collider:
    "Spend and the outcome both move it, as with profit. It is left out, and is no benchmark: controlling for it creates a bias.",
  ignore: "Not used.",
};

/** Why a role is proposed. `…` stands for another column. */
const REASONS = {
  sameHeader: "Another column has the same header. Rename one to use it.",
  constant: "It never varies.",
  dates: "It holds dates.",
  market: "It says which market each row is from.",
  outcome: "Its header names an outcome.",
  worth: "It is the outcome's value, which turns conversions into revenue.",
  datePart: "A column of dates supplies the trend and seasons.",
  counter: "It only numbers the rows.",
  fixedInMarket: "It never varies within a market.",
  uniqueText: "Its text differs in every row.",
  categories: "It holds categories.",
  derived: "It seems to be worked out from spend or from the outcome.",
  otherOutcome: "It seems to be another measure of the outcome.",
  transform: "It is worked out from …, and would take that channel's effect.",
  sameChannel: "… already stands for this channel.",
  spend: "Its header names a spend.",
  medium: "Its header names a medium.",
  unpaid: "It is activity with no spend, so it has no ROI.",
  mediator: "Advertising may work through it, which would make it a mediator.",
  other: "It may explain some of the outcome.",
};

const SETTINGS = {
  carryover: ["Carryover", "a fraction below 1, such as 0.5, or none; or leave it empty to have it fitted"],
  halfSaturation: ["Half saturation", "an amount above 0, in the column's own units"],
  scale: ["Scale", "a number above 0, such as 1000 for thousands"],
  slope: ["Slope", "a number above 0, such as 1"],
  value: ["Value", "what one unit of the outcome is worth, above 0, or the header of the column that says so"],
};
const SETTING_CHOICES: Record<string, string> = {
  Carryover: "a number or none",
  Zeros: "real or empty",
  "Leave out": "dates such as 2024-12-23, 2024-12-30",
};
const WANTED = { number: "a number", date: "a date such as 2024-01-31", text: "its text" };

const inRow = (row: number, table: string): string => `Row ${formatCount(row)} of ${table}`;

const ROLES_TABLE = {
  proposedRole: ({ reason, other = "" }: { reason: keyof typeof REASONS; other?: string }) =>
    REASONS[reason].replace("…", () => quote(other)),
  rolesHaveNoHeader: (_: unknown, { face, option }) =>
    `roles has no header row with Column and Role. Give ${face === "command" ? `${option("roles")}` : "the data first, then"} a table with those two headers.`,
  repeatedRolesHeader: ({ header }: { header: string }) => `roles has two ${header} columns. Keep one.`,
  unknownRolesHeader: ({ header, holds }: { header: string; holds: "text" | "numbers" }) =>
    holds === "text"
      ? `roles has the unknown header ${quote(header)}. Head that column Spend, Group or Zeros, or leave it out.`
      : `roles has numbers under the unknown header ${quote(header)}. Use Carryover, Half saturation, Slope or Value.`,
  unreadableSetting: ({ header, row, text }: { header: string; row: number; text: string }, voice) =>
    `${header} in row ${row} of roles is ${describeContent(text, voice)}. Give ${SETTING_CHOICES[header] ?? "a number"}, or clear it.`,
  errorInRoles: ({ row, error }: { row: number; error: string }) =>
    `${inRow(row, "roles")} holds the error ${error}. Correct that cell.`,
  unknownRole: ({ row, column, text, roles }: Named & { row: number; text: string; roles: string[] }) =>
    `${inRow(row, "roles")} gives ${quote(column)} the unknown role ${quote(text)}. Use one of ${roles.join(", ")}.`,
  roleWithNoColumn: ({ row, role }: { row: number; role: string }) =>
    `${inRow(row, "roles")} has the role ${role} but no column. Type the column's header.`,
  listedWithNoRole: ({ column }: Named) =>
    `roles lists ${quote(column)} with no role. Give it one, or the role ignore.`,
  roleNotGiven: ({ role }: { role: "outcome" | "channel" }) =>
    `No column has the role ${role}. Give it to ${role === "outcome" ? "the column that holds sales" : "each column of media spend"}.`,
  roleGivenTwice: ({ role, columns }: { role: string; columns: string[] }) =>
    `${quotedList(columns, 3)} each have the role ${role}. Give it to one column only.`,
  confounderIsAlsoAnEffect: ({ column }: Named) =>
    `${quote(column)} is listed as a confounder, but a mediator or collider cannot be a benchmark. Keep one role.`,
  listedTwice: ({ column, roles }: Named & { roles: string[] }) =>
    `${quote(column)} is listed more than once in roles, as ${listOf(roles, 3)}. Keep one row for it.`,
  groupOnAnEffect: ({ column, role }: Listed) =>
    `${quote(column)} has a Group, but a ${role} cannot be a benchmark; only a confounder can. Clear its Group.`,
  responseNotOnChannel: ({ column, role }: Listed) =>
    `${quote(column)} has the role ${role}, but only a channel takes Carryover, Half saturation, Slope or Spend. Clear those cells, or make it a channel.`,
  valueNotOnOutcome: ({ column, role }: Listed) =>
    `${quote(column)} has the role ${role}, but only the outcome takes a Value. Move it to the outcome's row.`,
  leaveOutNotOnDate: ({ column, role }: Listed) =>
    `${quote(column)} has the role ${role}, but only the date takes dates to Leave out. Move them to the date's row.`,
  leftOutDateNotFound: ({ date }: { date: string }) =>
    `${date} is to be left out, but no row has that date. Give the date of the row that you mean, or take it off the list.`,
  settingOutOfRange: ({ setting, column, value }: Named & { setting: keyof typeof SETTINGS; value: number }) =>
    `The ${SETTINGS[setting][0]} of ${quote(column)} is ${value}. Give ${SETTINGS[setting][1]}.`,
  slopeAlone: ({ column }: Named) =>
    `${quote(column)} has a Slope but no Half saturation. Give both, or clear the Slope.`,
} satisfies Catalogue;

const REFUSALS = {
  noWeeklyHeader: () =>
    "There is no header row. Give the weekly table with its headers: the outcome, the spends and any controls.",
  noWeeklyRows: () => "There are no rows of numbers to fit. Give the whole table.",
  noListedHeaders: ({ columns }: { columns: string[] }) =>
    `No row of data has the headers that roles lists, such as ${quotedList(columns)}. Include the header row in data.`,
  noSuchColumn: ({ column, near }: Named & { near?: string }, { face }) =>
    face === "pane"
      ? `The weekly table has no column ${quote(column)}, which has a role. Restore it, or choose Edit roles.`
      : `roles lists ${quote(column)}, but data has no such column.${near === undefined ? "" : ` Did you mean ${quote(near)}?`} Correct the name${face === "command" ? "" : ", or widen the data range"}.`,
  repeatedWeeklyHeader: ({ column, count }: Counted) =>
    `data has ${count} columns headed ${quote(column)}. Give each its own header.`,
  secondWeeklyBlock: ({ row }: { row: number }, { face }) =>
    `A second block of figures begins in row ${formatCount(row)} of the ${face === "command" ? "weekly table" : "range"}, beside the first or under other headers. Put all the rows under one header row, or give one block.`,
  datesWithNoRole: ({ column, isHeaded }: Named & { isHeaded: boolean }) =>
    `${quote(column)}${isHeaded ? "" : ", which has no header,"} holds dates but has no role, so trends and seasons would be credited to media. List it in roles under that name, as date; or as ignore if the rows are not a series in time.`,
  unreadableWeeklyCell: (
    { column, text, place, wanted }: Named & { text: string; place: Place; wanted: keyof typeof WANTED },
    voice,
  ) =>
    `${quote(column)} holds ${describeContent(text, voice)} in ${describePlace(place)}. Replace it with ${WANTED[wanted]}, or clear the cell.`,
  textDiffersInEveryRow: ({ column }: Named, { face }) =>
    `${quote(column)} holds text that differs in every row, so it would explain everything. Leave it out; if it holds dates, give it the role date${face === "formula" ? " in BENCHMARKS" : ""}.`,
  repeatedDate: ({ date, place, market }: { date: string; place: Place; market?: string }) =>
    `The date ${date} is repeated in ${describePlace(place)}${
      market === undefined
        ? ". If the rows are regions, give their column the role market; otherwise remove the duplicate, or add the rows up to one for each date."
        : `, within the market ${quote(market)}. Remove the duplicate, or add the rows up to one for each date and market.`
    }`,
  marketNotOnEveryRow: ({ date, place, column }: Named & { date: string; place: Place }) =>
    `The date ${date} is repeated in ${describePlace(place)}, where ${quote(column)} is empty. Name the market on every row, without merged cells.`,
  everyRowHasAGap: ({ columns }: { columns: string[] }) =>
    `Every row has a missing cell, in ${quotedList(columns, 3)}. Fill those cells, or leave the column out.`,
  negativeWorth: ({ column, place }: Named & { place: Place }) =>
    `${quote(column)} is the outcome's Value, but is negative in ${describePlace(place)}. Give what one unit is worth, above 0.`,
} satisfies Catalogue;

/** Each leaves a channel with no verdict until it is answered. */
const DOUBTS = {
  zerosInDoubt: ({ column, count }: Counted) =>
    `${quote(column)} has ${countOf(count, "zero")} far from its other values, and a formula cannot tell a 0 from an empty cell. In roles, type real or empty beside it, in a column headed Zeros.`,
  countedTwice: ({ columns }: { columns: string[] }, voice) =>
    `${namesOf(columns, voice)} measure the same channel, so they split its effect and neither ROI is right. Give one of them the role ignore.`,
  controlIsATransform: ({ column, channel }: Named & { channel: string }, voice) =>
    `${voice.channel(column)} rises and falls with ${voice.channel(channel)} as if worked out from it, so it takes that channel's effect. Give it the role ignore, or confounder if it is a cause of its own.`,
  activityWithNoCost: ({ channel }: { channel: string }, voice) =>
    `${voice.channel(channel)} seems to count activity, not money, so its ROI is for each click or view. Under Spend in roles, name the column of its cost, or this same column if it is money.`,
} satisfies Catalogue;

const NOTES = {
  weeklyRowsSkipped: ({ skipped }: { skipped: InnerMessage[] }, voice) =>
    `Skipped ${listOf(skipped.map(voice.say), 8)}.`,
  unlabelledTotalsSkipped: ({ places }: { places: Place[] }) =>
    `Skipped ${countOf(places.length, "total row")} among the figures: ${listOf(places.map(describePlace), 3)}.`,
  emptyPeriodsSkipped: ({ count }: { count: number }) =>
    `Skipped ${countOf(count, "empty row")}, with no date or with no outcome and no spend.`,
  partPeriodsSkipped: ({ count, dates }: { count: number; dates: string[] }) =>
    `Skipped ${countOf(count, "row")} covering only part of a period: ${listOf(dates, 3)}.`,
  datesLeftOut: ({ dates }: { dates: string[] }) =>
    `${countOf(dates.length, "date")} left out of the fit by choice: ${listOf(dates, 6)}.`,
  rowsWithMissingCells: ({ count, columns }: { count: number; columns: string[] }) =>
    `${countOf(count, "row")} dropped for a missing cell in ${quotedList(columns, 3)}.`,
  zerosTakenAsEmpty: ({ column, count }: Counted) => `Took ${countOf(count, "zero")} in ${quote(column)} as empty.`,
  flagFilled: ({ column, count }: Counted) => `Read ${countOf(count, "empty cell")} in ${quote(column)} as 0.`,
  twinLevels: ({ column, levels }: Named & { levels: string[] }) =>
    `In ${quote(column)}, ${quotedList(levels, 6)} differ only in case or form, and count as separate levels.`,
  textAsFixedEffects: ({ columns }: { columns: string[] }) => `Fixed effects for the text in ${quotedList(columns)}.`,
  leftOutOfRegression: ({ columns }: { columns: Listed[] }) =>
    `Left out of the regression: ${listOf(columns.map(({ column, role }) => `${quote(column)} (${role})`))}.`,
  carryoverInRowOrder: () => "With no date, carryover follows the order of the rows.",
  gapsInDates: ({ count }: { count: number }) =>
    `The dates have ${countOf(count, "gap")}; carryover treats a gap as one step.`,
} satisfies Catalogue;

/** The ranges of BENCHBIAS and PLANT. */
const RANGES = {
  emptyArgumentRange: ({ range }: { range: string }) =>
    `${range} is empty. Give a range with one row for each observation.`,
  rangeNotOneColumn: ({ range, columns }: { range: string; columns: number }) =>
    `${range} has ${columns} columns. Give one column, with one row for each observation.`,
  rangesOfUnequalHeight: ({ range, rows, outcomeRows }: { range: string; rows: number; outcomeRows: number }) =>
    `outcome has ${countOf(outcomeRows, "row")} but ${range} has ${countOf(rows, "row")}. Give ranges of equal height, with headers in all or in none.`,
  partlyHeadedRanges: ({ headed, bare }: { headed: string; bare: string }) =>
    `${headed} has a header but ${bare} has none in that row, so their rows may be out of step. Give headers in all the ranges or in none, starting on the same row.`,
  datesAmongControls: ({ column }: Named) =>
    `${quote(column)} holds dates. Leave it out, or use BENCHMARKS, which turns a date into a trend and seasons.`,
} satisfies Catalogue;

/** The events of SHOCKTESTS. */
const EVENTS = {
  eventsLackColumn: ({ header }: { header: string }, { face }) =>
    `events has no column headed ${header}. Give a table with Channel, Start, End and Cause${face === "formula" ? ", such as the result of SHOCKS with each cause typed beside it" : ""}.`,
  eventsColumnTwice: ({ labels }: { labels: string[] }) =>
    `In events, ${quotedList(labels, 2)} could each be the same part of an event, and they differ. Keep only the one that is meant.`,
  noEventHasACause: () =>
    "No event has a cause, and only you can know one. Under Cause, say why spend moved, such as a billing fault or a budget freeze. Weeks in which it moved because of demand measure nothing.",
  causeIsDemand: ({ cause }: { cause: string }, voice) =>
    `The cause ${voice.cell(cause)} has to do with demand, so sales would have moved anyway and those weeks measure nothing. Clear that cause, and keep only events such as a billing fault or a budget freeze.`,
  eventLacksDates: ({ channel }: { channel: string }, voice) =>
    `An event of ${voice.channel(channel)} needs a Start, and an End that is no earlier. Give the dates of its first and last rows.`,
} satisfies Catalogue;

/** About a weekly table and its roles. */
export const WEEKLY = { ...ROLES_TABLE, ...REFUSALS, ...DOUBTS, ...NOTES, ...RANGES, ...EVENTS } satisfies Catalogue;
