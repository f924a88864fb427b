import { formatCount, formatNumber, formatPercent, quote, shorten } from "../../format";
import type { Place } from "../../place";
import { describeContent, describePlace } from "./table";
import { type Catalogue, type InnerMessage, type Voice, forTheOther, namesOf } from "./voice";

type SideTable = "tests" | "plan" | "limits";

/** Where a test stands in its table, for the answers to a doubt about it. */
interface TestRow {
  rowId?: string;
  ids?: { result: string; spend?: string; errors: string[] };
}

const THE = { tests: "the table of tests", plan: "the plan", limits: "the limits" };
const verbFor = (channels: string[], one: string, several: string): string => (channels.length === 1 ? one : several);

/** About the portfolio, lift tests, plans and comparisons. */
export const DECISIONS = {
  portfolioWithoutSpend: () => "There is no portfolio, because no spend was given.",
  portfolioIncomplete: ({ channels, lacking }: { channels: string[]; lacking: "verdict" | "spend" }, voice) =>
    `There is no portfolio, because ${namesOf(channels, voice, 3)} ${verbFor(channels, "has", "have")} no ${lacking}.`,
  portfolioBreakEvenUnknown: ({ channels }: { channels: string[] }, voice) =>
    `Its break-even depends on that of ${namesOf(channels, voice, 2)}, which cannot be assessed. Correct that first.`,
  portfolioOfAnyEffect: ({ channels }: { channels: string[] }, voice) =>
    `Any effect will do for ${namesOf(channels, voice, 2)}, while other channels have a break-even, so they cannot be added up. Give every channel one.`,
  portfolioLowered: ({ channels, cause }: { channels: string[]; cause: "unbounded" | "priorDriven" }, voice) =>
    cause === "unbounded"
      ? `It can be no better than overturned, because the bias of ${namesOf(channels, voice, 3)} has no upper limit.`
      : `It can be no better than prior-driven, because ${namesOf(channels, voice, 3)} ${verbFor(channels, "is", "are")}.`,
  hangsOnFewRows: ({ shift, tippingPoint, rows }: { shift: number; tippingPoint: number; rows?: string }) =>
    `It hangs on a few rows${rows ? ` (${shorten(rows, 50)})` : ""}: without them its ROI falls by ${formatPercent(shift)}, and a fall of ${formatPercent(tippingPoint)} changes the decision. Correct them, leave them out, or add a control that explains them, such as a holiday.`,
  channelNotAssessable: ({ channel, because }: { channel: string; because: InnerMessage }, voice) =>
    `${voice.channel(channel)} cannot be assessed. ${voice.say(because)}`,
  channelNotInModel: (
    { channel, where, channels }: { channel: string; where: SideTable | "argument"; channels: string[] },
    voice,
  ) =>
    `${voice.channel(channel)}${where === "argument" ? "" : `, in ${THE[where]},`} is not one of the model's channels (${namesOf(channels, voice, 2)}). Spell it as the model does${where === "argument" ? "" : `${voice.face === "command" ? `, add ${voice.option("match", "NAME=CHANNEL")}` : ""}, or leave its row out`}.`,

  secondTableInRange: ({ what }: { what: SideTable }, { face }) =>
    `The ${face === "command" ? "file" : "range"} of ${THE[what]} holds a second table with other headers. Put all the rows under one set of headers.`,
  noChannelColumn: ({ what }: { what: SideTable }) =>
    `No column in ${THE[what]} names the channels. Add one headed Channel, and include the header row.`,
  rowWithoutChannel: ({ what, place }: { what: SideTable; place: Place }) =>
    `In ${THE[what]}, ${describePlace(place)} has figures but no channel. Name the channel on every row, without merged cells.`,
  figureMissing: ({ header, place }: { header: string; place: Place }) =>
    `Its test has no ${quote(header)} at ${describePlace(place)}. Fill that in, or leave the row out.`,
  notYesOrNo: ({ header, text, place }: { header: string; text: string; place: Place }, voice) =>
    `${quote(header)} holds ${describeContent(text, voice)} at ${describePlace(place)}. Put TRUE or FALSE there.`,

  noTests: () => "The table of tests has headers and no test under them. Give a row for each test.",
  testsRepeatModel: () =>
    "The table of tests repeats the model's own ROIs, and a model cannot confirm itself. Give the results of experiments, or leave the tests out.",
  tooManyTests: ({ count, most }: { count: number; most: number }) =>
    `${formatCount(count)} tests is over Leeway's limit of ${formatCount(most)}. Give only the table of lift tests, with one row for each.`,
  testsWithoutResult: () =>
    "No header in the table of tests names a result. Give Channel, Test ROI and Test SE; or Spend, with Incremental revenue and its SE or interval. Include the header row.",
  testsWithoutError: ({ header }: { header: string }) =>
    `The tests give ${quote(header)} with no error, so nothing shows how far to trust them. Add a column headed Test SE, or an interval such as Lower 90% and Upper 90%.`,
  liftWithoutSpend: ({ header }: { header: string }) =>
    `${quote(header)} is an outcome, and needs the spend that bought it to become an ROI. Add a Spend column for the same weeks and regions, or give Test ROI.`,
  testIsRelative: ({ header }: { header: string }) =>
    `${quote(header)} is a lift in percent, which says nothing of the return on spend. Give the Incremental revenue with its Spend, or the Test ROI.`,
  testWithoutSpend: ({ place }: { place: Place }) =>
    `Its test at ${describePlace(place)} has no spend, or no change in it, so it has no ROI. Give the spend that was added or withheld.`,
  testErrorNotPositive: ({ place }: { place: Place }) =>
    `Its test at ${describePlace(place)} has no error. Give its SE, above 0, or both limits of its interval.`,
  testConfidenceOutOfRange: ({ confidence, place }: { confidence: number; place: Place }) =>
    `Its test at ${describePlace(place)} has a confidence of ${confidence}, which gives no error. Give 1 minus its p-value, above 0.5 and below 1, or use Test ROI and Test SE.`,
  unknownTestKind: ({ label, text, place }: { label: string; text: string; place: Place }, voice) =>
    `Its test's ${quote(label)} is ${describeContent(text, voice)} at ${describePlace(place)}. Type "whole" if the channel was turned off or on, or "marginal" if its spend was changed.`,
  testInOtherMeasure: ({ measure }: { measure: "cost" | "conversions" | "return" } & TestRow) =>
    measure === "return"
      ? "Its test is a return in money, and the model counts conversions. Give the test as Incremental conversions with their Spend, or as a Test CPA."
      : `Its test is in ${measure === "cost" ? "cost per conversion" : "conversions"}, and the model's ROI is not. Multiply the conversions by what one is worth, and give that as Incremental revenue.`,
  testCostNotPositive: ({ cost }: { cost: number }) =>
    `Its test gives a cost of ${formatNumber(cost)}, which means nothing. Give the Incremental conversions with their error, and the Spend.`,
  testImplausible: ({ roi, modelRoi, isCost }: { roi: number; modelRoi: number; isCost: boolean } & TestRow) =>
    `Its test comes to an ROI of ${formatNumber(roi)} where the model has ${formatNumber(modelRoi)}, so their units differ. ${isCost ? "Give the test in conversions or as a cost per conversion" : "Put each unit in its header, such as ($k), or Test ROI (%); or head a true figure Test ROI (x)"}.`,
  testErrorImplausible: ({ roi, se, isTooWide }: { roi: number; se: number; isTooWide: boolean } & TestRow) =>
    `Its test comes to an ROI of ${formatNumber(roi)} with an error of ${formatNumber(se)}, which is too ${isTooWide ? "large" : "small"} to be in the same unit. Put the error's unit in its header, such as SE ($k); or head a true figure Test ROI (x).`,
  testIsImmediate: () =>
    "Its test measures only the immediate effect, without carryover, so it can clear but not fail.",
  testsConflict: ({ kind }: { kind: "whole" | "marginal" }) =>
    `Its tests${kind === "whole" ? "" : " of extra spend"} conflict: one fails, and together they settle nothing. Give each its own End date, such as 2026-03-31, so that the latest counts. Or remove a test that no longer holds.`,
  testLevelAssumed: () => "Its test's interval states no level, so it was read as 80%.",
  testLevelNeeded: () =>
    "Its test's interval states no level, and the test finds something else if that is 95%. Put the level in the headers, such as Lower 95% and Upper 95%.",

  planWithoutChange: () =>
    "No header in the plan gives a change. Give Channel and Change, in money or under Change %; or Current spend and Planned spend. Include the header row.",
  plannedSpendMissing: ({ channel, place }: { channel: string; place: Place }, voice) =>
    `${voice.channel(channel)} has no planned spend at ${describePlace(place)}. Type its current spend to leave it alone, or 0 to stop it.`,
  planPercentAmbiguous: ({ header, value }: { header: string; value: number }, { face }) =>
    `Under ${quote(header)}, ${value} could mean ${value}% or ${formatPercent(value)}. ${face === "pane" ? "Which is it?" : "Give the changes in money, under Change."}`,
  planDisagrees: ({ channel, change, difference }: { channel: string; change: number; difference: number }, voice) =>
    `The plan changes ${voice.channel(channel)} by ${voice.money(change)}, but its planned spend less its current one is ${voice.money(difference)}. Correct one of them.`,
  channelTwiceInPlan: ({ channel }: { channel: string }, voice) =>
    `${voice.channel(channel)} stands twice in the plan. Give one row for each channel, from one model and one scenario.`,
  shareWithoutSpend: ({ channel }: { channel: string }, voice) =>
    `The plan changes ${voice.channel(channel)} by a percentage, and its spend is not known. Add a Current spend column, or give the change in money.`,
  cutBeyondSpend: ({ channel, cut, spend }: { channel: string; cut: number; spend: number }, voice) =>
    `The plan cuts ${voice.channel(channel)} by ${voice.money(cut)}, and it spends only ${voice.money(spend)}. Check the units, and that both cover the same period.`,
  planWithoutCurrent: (_: { id?: string }) =>
    "The plan gives no current spend, and the model's is missing or seems to cover another period. Add a Current spend column for the plan's period, or give each Change.",
  planOutcomeUnits: ({ ratio }: { ratio: number; ids: string[] }) =>
    `The plan's outcomes are ${formatNumber(ratio)} times what the model gives for the same spend, so their units differ. Give each channel's own incremental outcome in the model's units, or leave those columns out.`,
  planPerPeriod: () => "The amounts are for one period, such as a week, as Robyn gives them.",
  planChangesNothing: () => "The plan changes no channel's spend. Give at least one change that is not 0.",
  moveNeedsMarginal: ({ channel }: { channel: string }, voice) =>
    `${voice.channel(channel)} has no marginal ROI, and its average ROI would overstate what more money brings. Add a Marginal ROI column to the model's table, or give the plan's current and planned revenue.`,
  moveNeedsSpend: ({ channel }: { channel: string }, voice) =>
    `${voice.channel(channel)} has no current spend, and what a change returns depends on how large a share of that it is. Add a Spend column to the model's table or a Current spend column to the plan.`,
  gainNeedsBreakEven: ({ channel }: { channel: string }, voice) =>
    `Any effect will do for ${voice.channel(channel)}, so its return has no worth in money. Give the ROI at which it pays for itself.`,
  contestWithItself: ({ channel }: { channel: string }, voice) =>
    `Both channels are ${voice.channel(channel)}. Name two different ones.`,

  onlyOneModel: (_: unknown, { face }: Voice) =>
    `There is only one model, and a comparison needs a second. ${{ formula: "Give its table as other", pane: "Add its table to the review", command: "Give its table too" }[face]}, or use one table with a Model column.`,
  onlyInOtherModel: ({ channel }: { channel: string }, voice) =>
    `Only the second table has ${voice.channel(channel)}. Is it one of the first's channels under another name?`,
  modelUnreadable: ({ model, because }: { model: string; because: InnerMessage }, voice) =>
    `In ${quote(model)}: ${voice.say(because)}${forTheOther(voice)}`,
} satisfies Catalogue;
