import { countOf, formatCount, formatLevel, formatPercent, listOf, quote, shorten } from "../../format";
import type { Place } from "../../place";
import { describeContent, describePlace } from "./table";
import type { Catalogue, InnerMessage, Voice } from "./voice";

interface Column {
  column: string;
}
interface Market {
  market: string;
}
interface Parted {
  /** As a share of what the test markets were expected to sell. */
  gap: number;
  since: string;
}
interface TwoSpends extends Column {
  stated: number;
  found: number;
}

const LEFT_OUT = {
  gap: "for a missing figure",
  otherTest: "as part of another test",
  spendMoved: "because spend there moved as in the test markets",
};
const TABLE_SHAPE = "Give a row for each date and market, or a column of sales for each market.";

const aboveOrBelow = (gap: number): string => `${formatPercent(Math.abs(gap))} ${gap < 0 ? "below" : "above"}`;
const someOf = (names: string[]): string =>
  listOf(
    names.map((name) => shorten(name, 30)),
    4,
  );
/** The pane asks with buttons, so only the other faces need to say where the answer goes. */
const unlessPane = ({ face }: Voice, fix: string): string => (face === "pane" ? "" : ` ${fix}`);
const inRoles = ({ face, option }: Voice): string => `In ${face === "command" ? option("geoRoles") : "roles"}`;
const eitherOf = (names: string[]): string => names.slice(0, 3).map(quote).join(" or ");
const alsoLeftOut = (count: number): string =>
  count > 0 ? `, after leaving out ${formatCount(count)} for gaps or other changes in spend` : "";

const REGIONAL_TABLE = {
  geoNoDates: () => `The regional table has no column of dates or period numbers. ${TABLE_SHAPE}`,
  geoNoMarkets: () => `The table has one row for each date, and no markets or regions. ${TABLE_SHAPE}`,
  geoWhichColumn: ({ role, columns }: { role: "outcome" | "market" | "date"; columns: string[] }, voice) =>
    columns.length === 0
      ? `No column of the regional table holds its ${role}. ${TABLE_SHAPE}`
      : `The regional table's ${role} could be ${eitherOf(columns)}.${unlessPane(voice, `${inRoles(voice)}, give one column the role ${role}.`)}`,
  geoOutcomeIsCount: ({ column }: Column, voice) =>
    `${quote(column)} is a count, so its return on spend is no ROI until one unit has a worth.${unlessPane(voice, `${inRoles(voice)}, give it the role outcome and a Value: 1 if your model counts the same units.`)}`,
  geoCountsAcross: () =>
    "The markets' columns hold counts, so their return on spend is no ROI. Give sales in money, or a row for each date and market, with a Value in roles.",
  geoRowLacks: ({ column, place }: Column & { place: Place }) =>
    `${quote(column)} is empty in ${describePlace(place)}, which has sales. Give the date and the market on every row, without merged cells.`,
  geoTotalsSkipped: ({ markets }: { markets: string[] }) => `Skipped ${someOf(markets)} as a total of other markets.`,
  geoColumnsSkipped: ({ columns }: { columns: string[] }) => `Not read as markets: ${someOf(columns)}.`,
  geoZerosAsMissing: ({ count }: { count: number }) =>
    `Took ${countOf(count, "zero")} far from a market's other sales as missing.`,
  geoPeriodsAssumed: ({ unit }: { unit: "days" | "weeks" }) => `The numbered periods are taken as ${unit}.`,
  geoUnknownMarket: ({ market, near }: Market & { near?: string }) =>
    `The regional table has no market ${quote(market)}.${near === undefined ? "" : ` Did you mean ${quote(near)}?`} Spell it as the table does, with commas between markets.`,
  geoUnknownSpend: ({ column, spends }: Column & { spends: string[] }) =>
    `The regional table has no spend headed ${quote(column)}. Give ${spends.length > 0 ? `${eitherOf(spends)}, or ` : ""}an amount instead.`,
} satisfies Catalogue;

const EVENTS = {
  geoEventsLackColumn: ({ header }: { header: string }) =>
    `events has no column headed ${header}. Give a table with Channel, Market, Start and End, and a row for each test.`,
  geoNoEvents: () => "events has no rows. Give each test's Channel, Market, Start and End.",
  geoEventsColumnUnclear: ({ column }: Column) =>
    `Leeway cannot tell what ${quote(column)} in events says of the test. List only the test markets, under Channel, Market, Start, End, Until, Spend change, Kind, Exclude and Accept, each once.`,
  geoCannotLeaveOut: () =>
    "The roles list dates to Leave out, but a regional test counts every date. Give it roles with no such dates.",
  geoEventCell: ({ column, text, place, wanted }: Column & { text: string; place: Place; wanted: string }, voice) =>
    `${quote(column)} in events ${text === "" ? "is empty" : `holds ${describeContent(text, voice)}`} at ${describePlace(place)}. Give ${
      {
        channel: "the channel that was tested",
        markets: "the markets in which spend changed",
        date: "a date such as 2024-01-31",
        period: "a period's number, as the regional table does",
        amount: "an amount of money, negative for spend that was withheld",
        kind: "whole or marginal",
        spend: "the header of the channel's spend",
        accept: "gap, or the header of another channel's spend",
      }[wanted]
    }.`,
  geoUnknownAcceptance: ({ text }: { text: string }) =>
    `Accept in events holds ${quote(text)}. Give gap, or the header of another channel's spend, or clear it.`,
  geoDatesOutOfOrder: () => "The test's dates are out of order. Give a Start, then an End, then any Until.",
  geoRowsDisagree: ({ column }: Column) =>
    `The rows of this test disagree under ${column}. Fill it in on every row, or list all the markets in one row.`,
  geoSpendRepeated: ({ rows }: { rows: number }) =>
    `All ${formatCount(rows)} rows of this test give the same Spend change, which may be each market's or the whole test's. List all the markets in one row, with the whole test's change.`,
} satisfies Catalogue;

const READING = {
  geoTestOutsideTable: ({ start, first, last }: { start: string; first: string; last: string }) =>
    `The test starts on ${start}, and the regional table runs from ${first} to ${last}. Correct the dates, or add the sales during the test.`,
  geoTestNotOver: ({ end, last }: { end: string; last: string }) =>
    `The test ends on ${end}, but the regional table stops on ${last}. Add the later sales, or correct the End.`,
  geoHistoryTooShort: ({ rows, needed }: { rows: number; needed: number }) =>
    `The table has ${countOf(rows, "date")} before the test, and needs ${formatCount(needed)} to learn how the markets move together. Add more history.`,
  geoDateSkipped: ({ date }: { date: string }) =>
    `No market has sales for ${date}, so part of the test's effect would be missed. Add those rows.`,
  geoTooFewControls: ({ controls, needed, leftOut }: { controls: number; needed: number; leftOut: number }) =>
    `The test has ${countOf(controls, "control market")}${alsoLeftOut(leftOut)}, and needs ${needed}. Add markets in which spend did not change.`,
  geoTestMarketHasGap: ({ market, date }: Market & { date: string }) =>
    `The test market ${quote(market)} has no sales for ${date}, which would read as an effect. Add that figure, or exclude the market.`,
  geoTestMarketHasZero: ({ market, date, column }: Market & Column & { date: string }, voice) =>
    `The test market ${quote(market)} has no sales for ${date}, and a 0 so far from its others counts as missing. Correct it, or exclude the market.${unlessPane(voice, `If it is true, set Zeros to real for ${quote(shorten(column, 20))} in roles.`)}`,
  geoSpendMissing: ({ market, column }: Market & Column) =>
    `The test market ${quote(market)} has a missing figure under ${quote(column)}. Fill it in, with 0 for no spend.`,
  geoNoEarlierSales: ({ market }: Market) =>
    `The test market ${quote(market)} has no sales before the test, so nothing shows what it would have sold. Add its history, or exclude it.`,
  geoTestsOverlap: ({ market, channel }: Market & { channel: string }, voice) =>
    `${quote(market)} was also in a test of ${voice.channel(channel)} on dates that count here, so the two effects cannot be told apart. Exclude that market, or give the earlier test an Until before the later starts.`,
  marketsMoveAsOne: () =>
    "The markets' sales are exact shares of one total, so they were split by a formula and cannot show an effect. Give each market's own sales.",
  geoSpendUnchanged: ({ column }: Column, voice) =>
    `The spend under ${voice.channel(column)} hardly changed in the test markets beside the controls, so the test measures nothing. Check its markets and dates.`,
  geoKindContradicted: ({ share }: { share: number }) =>
    `The test is said to be whole, but its spend changed by only ${formatPercent(share)}. Make its Kind marginal, or correct its markets and dates.`,
  geoSpendContradicted: ({ column, stated, found }: TwoSpends, voice) =>
    `The Spend change is ${voice.money(stated)}, but ${voice.channel(column)} shows ${voice.money(found)}. Withheld spend is negative. Correct it, or clear it to use the table's.`,
  geoSpendTooSmall: ({ change, sales }: { change: number; sales: number }, voice) =>
    `A spend change of ${voice.money(change)} is too small beside sales of ${voice.money(sales)} to be an amount in the same units. Give the money withheld or added, in full.`,
  geoSpendSign: ({ change }: { change: number }, voice) =>
    `Sales clearly ${change > 0 ? "fell" : "rose"} on a Spend change of ${voice.money(change)}, so its sign is probably wrong. Give withheld spend as negative, and added spend as positive.`,
  geoSpendUnknown: ({ channel }: { channel: string }, voice) =>
    `There is no ROI without the change in spend, and the regional table has no spend for ${voice.channel(channel)}. Give the test's Spend change, negative for spend that was withheld.`,
  geoOtherSpendMoved: ({ column, moved }: Column & { moved: number }, voice) =>
    `${voice.channel(column)} also moved in the test markets, by ${voice.money(moved)}, and its effect would be credited to this test.${unlessPane(voice, "If it cannot have moved sales, type its header under Accept in events.")}`,
  partedBeforeEvent: ({ gap, since, channel }: Parted & { channel: string }, voice) =>
    `The markets where ${voice.channel(channel)} moved were already ${aboveOrBelow(gap)} the others from ${since}, so those weeks measure nothing. If the event began earlier, correct its Start; otherwise clear its cause.`,
  geoAlreadyParted: ({ gap, since }: Parted, voice) =>
    `The test markets were already ${aboveOrBelow(gap)} their controls before the test, from ${since}. If it began earlier, correct its Start.${unlessPane(voice, "Otherwise type gap under Accept in events, which adds the gap to the error.")}`,
} satisfies Catalogue;

const DESIGNING = {
  geoTableMissing: (_: unknown, { face, option }) =>
    face === "pane"
      ? "A regional test needs the sales by date and market. Add them under Evidence, Regions, or remove the test."
      : `A regional test needs the sales by date and market. Give them as ${option("geo")}.`,
  geoEventsMissing: (_: unknown, { option }) =>
    `Regional sales check nothing without the tests that ran in them. Give those as ${option("geoEvents")}.`,
  inRegionalTable: ({ why }: { why: InnerMessage }, voice) =>
    `${voice.say(why)}${voice.face === "pane" ? " See Evidence, Regions." : ""}`,
  geoSpendNeeded: ({ channel }: { channel?: string }, voice) =>
    `The regional table has no spend${channel === undefined ? " to go by" : ` for ${voice.channel(channel)}`}. Give the channel's national spend for a week, or the header of its spend.`,
  geoChannelNeeded: () => "A model has several channels. Name the one to test.",
  geoModelOfCosts: () =>
    "The model counts conversions, and the regional table holds revenue. Give conversions by date and market.",
  geoChangeOutOfRange: ({ change }: { change: number }) =>
    `A change in spend of ${formatLevel(change)} cannot be tested. Give -100% to -10% for a cut, or 10% to 900% for a raise.`,
  geoWeeklySpendNotPositive: ({ spend }: { spend: number }, voice) =>
    `The spend is ${voice.money(spend)}. Give the channel's national spend for a week, or the header of its spend.`,
  geoNeededNotPositive: ({ needed }: { needed: number }) =>
    `The error needed is ${needed}. Give one above 0, such as the Test SE needed of ACTIONS, or leave it out.`,
  geoSeedNotWhole: ({ seed }: { seed: number }) => `The seed is ${seed}. Give a whole number, such as 2.`,
  geoRowsTooFarApart: ({ days }: { days: number }) =>
    `The regional table's dates are ${formatCount(days)} days apart, which is too coarse to plan a test in weeks. Give sales by day or by week.`,
  geoHistoryTooShortToPlan: ({ rows, needed }: { rows: number; needed: number }) =>
    `The table has ${countOf(rows, "date")}, and needs ${formatCount(needed)} to judge a test this long. Add more history.`,
  geoTooFewMarkets: ({ markets, needed, leftOut }: { markets: number; needed: number; leftOut: number }) =>
    `The table has ${countOf(markets, "market")}${alsoLeftOut(leftOut)}, and a regional test needs ${needed}. Give sales by smaller regions.`,
  geoStartInThePast: () =>
    "Give a start after the regional table's last date. A test that has run is read, not designed.",
  geoNoDesign: () => "No design has been kept. Design the test first.",
  geoNoSpendToRequest: ({ channel }: { channel: string }, voice) =>
    `The regional table names no spend of a channel that is worth testing, such as ${voice.channel(channel)}. Head its spend with the channel's name, or leave the regional table out.`,
  geoAllExcluded: () => "Every market is excluded, so none is left to test. Exclude fewer.",
  geoNoRecentSpend: ({ column, weeks }: Column & { weeks: number }, voice) =>
    `${voice.channel(column)} has no spend in the last ${weeks} weeks. Give the channel's national spend for a week instead.`,
  geoDrawnMarketsSpendNothing: () =>
    "The channel has no recent spend in the markets that were drawn. Exclude the markets where it does not run.",
} satisfies Catalogue;

const NOTES = {
  geoMarketsLeftOut: ({ cause, markets }: { cause: keyof typeof LEFT_OUT; markets: string[] }) =>
    `Left out ${someOf(markets)}, ${LEFT_OUT[cause]}.`,
  geoGapsFilled: ({ markets }: { markets: number }) =>
    `Missing rows count as no sales in ${countOf(markets, "small market")}.`,
  geoCarryoverCutShort: ({ rows }: { rows: number }) =>
    `The table has ${rows === 0 ? "no dates" : `only ${countOf(rows, "date")}`} after the test, so some carryover is missed and the result errs low.`,
  geoGapAccepted: ({ gap, since }: Parted) =>
    `The markets were already ${aboveOrBelow(gap)} their controls from ${since}, and the error allows for that.`,
  geoOtherSpendAccepted: ({ column, moved }: Column & { moved: number }, voice) =>
    `${voice.channel(column)} also moved, by ${voice.money(moved)}, which you said did not move sales.`,
  geoSpendDiffers: ({ column, stated, found }: TwoSpends, voice) =>
    `The given change of ${voice.money(stated)} counts, where ${voice.channel(column)} shows ${voice.money(found)}.`,
  geoKindAssumed: () => "It is taken as a whole test. If spend was only raised or cut, make its Kind marginal.",
} satisfies Catalogue;

/** About a table of regional sales, its tests and their design. */
export const GEO = { ...REGIONAL_TABLE, ...EVENTS, ...READING, ...DESIGNING, ...NOTES } satisfies Catalogue;
