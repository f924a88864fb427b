import { countOf, formatCount, formatNumber, quote, quotedList, shorten } from "../../format";
import type { Place } from "../../place";
import { describePlace } from "./table";
import { type Catalogue, type InnerMessage, type Voice, forTheOther, namesOf } from "./voice";

type SideTable = "details" | "prior" | "weekly data";

interface Outdated {
  sourceId: string;
  /** The columns whose figures have changed in size, and how the first of them has. */
  ids: string[];
  label?: string;
  was?: number;
  now?: number;
  /** Today's sizes. */
  sizes: Record<string, number | undefined>;
}

const FIXES: Record<string, string> = {
  spend: "Give the amount spent, 0 or more.",
  breakEven: "Give the ROI at which it pays for itself, above 0.",
  margin: "Give the margin as a fraction above 0 and up to 1, such as 0.35 for 35%.",
  priorSd: "Give the prior's standard deviation, above 0.",
  df: "Give the residual degrees of freedom, at least 1.",
  olsSe: "Give a standard error above 0.",
};
const UNIT_FIXES = {
  table:
    "For percentage points, head the column ROI (%). For true multiples, head it ROI (x). Or give a break-even on the same scale.",
  regression: "Give spend and the outcome in the same unit of money, or give a break-even on the scale of these ROIs.",
  cost: "Give the target cost in the unit of the costs, or put their currency sign in the header.",
};
const unitOptions = ({ option }: Voice): typeof UNIT_FIXES => ({
  table: `Say what they are with ${option("units", "percent")} or ${option("units", "multiples")}, or give a ${option("breakEven")} on the same scale.`,
  regression: `Give spend and the outcome in the same unit of money, or say what the ROIs are with ${option("units")}.`,
  cost: `Give ${option("targetCost")} in the unit of the costs, or add ${option("units", "multiples")} if it is so already.`,
});
const ANSWERS = {
  use: (name: string) => `Use ${name}`,
  first: () => "Use the first",
  second: () => "Use the second",
  rois: () => "They are ROIs",
  costs: () => "They are costs per acquisition",
  multiples: () => "Multiples: 2 means twice the spend",
  points: () => "Percentage points: 200 means twice the spend",
  perThousand: () => "Spend was in thousands",
  asGiven: () => "The units are right",
  target: () => "Target cost",
  breakEven: () => "Break-even ROI",
  margin: (name: string) => (name ? `Margin of ${name}` : "Margin of all channels"),
  dismiss: () => "It does not apply",
  isMargin: () => "It is a margin",
  isBreakEven: () => "It is a break-even ROI",
  isBias: () => "It is a benchmark's bias",
  ignore: () => "Leave the column out",
  trustInterval: () => "Use the interval",
  trustSd: () => "Use the sd",
  isChannel: (name: string) => `It is ${name}`,
  isOwnChannel: () => "It is a channel",
  noChannel: () => "It is none of these",
  withoutPrior: () => "Judge without the prior",
  holds: (name: string) => name,
  none: () => "No, leave it out",
  asTyped: () => "They are as typed",
  inThousands: (name: string) => (name ? `${name} is in thousands` : "In thousands"),
  inMillions: (name: string) => (name ? `${name} is in millions` : "In millions"),
  salesInThousands: () => "Sales were in thousands",
  scale: () => "Or multiply them by",
  exchange: (name: string) => `Worth of one ${name}`,
  periods: (name: string) => `Number of ${name}s`,
  areRight: () => "The figures are right",
  useAnyway: () => "Use it anyway",
  leaveOutRow: () => "Leave the row out",
  isCurrent: (name: string) => `${name} is current`,
  raise: () => "A raise",
  cut: () => "A cut",
  hold: () => "No change",
  arePercent: () => "They are percentages",
  onePercent: () => "1 means 1%",
  oneIsAll: () => "1 means 100%",
  modelSpend: () => "Use the model's spend",
  spendsNothing: () => "It spends nothing now",
  currentSpend: (name: string) => `Current spend of ${name}`,
  withoutOutcomes: () => "Leave the plan's outcomes out",
  isWholeEffect: () => "It is the whole effect",
  isOwnTest: () => "It is a test of its own",
  gain: () => "Yes, the spend brings sales",
  loss: () => "No, sales were higher without it",
  whole: () => "The channel was turned off or on",
  marginal: () => "Its spend was raised or cut",
  level: (name: string) => name,
  otherLevel: () => "Another level",
  withoutBenchmarks: () => "Go on without a benchmark",
  drop: () => "Remove it",
  inPercent: (value: string) => `Percent: ${value} means ${value}%`,
  forget: () => "No, read the table afresh",
  stillHolds: () => "Yes, it still holds",
  isGone: () => "It is no longer in the model",
};
const TABLES = { details: "details", prior: "prior", other: "second table" };
const TYPED = {
  locked: "A lock was set on",
  margins: "A margin was given for",
  typedBenchmarks: "A check was given for",
  withoutPrior: "The prior was set aside for",
  aliases: "A name was matched to",
  typedTests: "A test was typed for",
  unshared: "You chose not to share",
  contest: "You asked about",
};
const LONGEST_INNER = 230;

/** About details, priors and break-evens, and how they join the ROIs. */
export const STUDY = {
  inTable: ({ table, reason }: { table: keyof typeof TABLES; reason: InnerMessage }, voice) =>
    `In the ${TABLES[table]}: ${voice.say(reason)}${table === "other" ? forTheOther(voice) : ""}`,
  noDetails: () =>
    "The details need a Channel column, and at least one of Spend, Break-even, Margin, Benchmark bias, Prior mean, Prior sd and df. Include their header row.",
  namelessDetail: () =>
    "A benchmark or a margin has no channel name beside it. Name the channel on every row, without merged cells.",
  twoValues: ({ label, values, isMoney }: { label: string; values: (number | undefined)[]; isMoney: boolean }, voice) =>
    `Its ${quote(label)} is given as both ${values.map((value = 0) => (isMoney ? voice.money(value) : value)).join(" and ")}. Give one value for the channel.`,
  impossibleDetail: ({ figure, label, value }: { figure: string; id?: string; label: string; value: number }, voice) =>
    `Its ${quote(label)} is ${figure === "spend" || value > 1000 ? voice.money(value) : value}. ${FIXES[figure]}`,
  benchmarkIsNumber: ({ label, place }: { id: string; label: string; place: Place }) =>
    `${quote(label)} holds a number at ${describePlace(place)}. Head a column of biases Benchmark bias, and keep Benchmark for their names.`,
  negativeBenchmark: ({ bias }: { bias: number }) =>
    `Its benchmark bias is ${bias}. Give the size of the bias, 0 or more, such as 0.2 for 20%.`,
  typedBenchmarkUnusable: () => "Its typed benchmark is not a percentage of 0 or more. Correct or clear it.",
  // The regression's own sentence is given whole, unless this reader may not see cells.
  regressionDoubt: ({ text }: { text: string }, voice) =>
    voice.cell(text) === quote(text) ? shorten(text, 1000) : `Its regression leaves a doubt: ${voice.cell(text)}.`,

  coefficientsWithoutSpend: (_: object, { face, option }) =>
    `These are a regression's coefficients, and only the coefficient of a spend is an ROI. Give each channel's Spend, in the table or in ${{ pane: "the details", formula: "the details, or head the column ROI if every row is one", command: `${option("details")}, or add ${option("measure", "roi")} if every row is one` }[face]}.`,
  mayBeCosts: ({ text }: { text?: string }, voice) =>
    `${text ? `${voice.cell(text)} speaks of costs` : "The break-even looks like a target cost"}, and the figures do not say whether they are costs or ROIs. ${{ pane: "Which are they?", formula: "Put CPA or ROI in their headers.", command: `Add ${voice.option("measure", "cost")} or ${voice.option("measure", "roi")}.` }[voice.face]}`,
  unitsInDoubt: (
    { channel, multiple, source }: { channel: string; multiple: number; source: keyof typeof UNIT_FIXES },
    voice,
  ) =>
    `The units are in doubt: ${voice.channel(shorten(channel, 24))} returns ${multiple < 1e9 ? formatCount(Math.round(multiple)) : "billions of"} times its break-even. ${voice.face === "pane" ? "What are these figures?" : (voice.face === "command" ? unitOptions(voice) : UNIT_FIXES)[source]}`,
  zeroMayBeBlank: ({ channel }: { channel: string }, voice) =>
    `The ROI of ${voice.channel(channel)} is 0, which a formula cannot tell from an empty cell. Fill it in, or type 0.001 if it is truly 0.`,
  mayBeSubtotal: ({ channel }: { channel: string }, voice) =>
    `${voice.channel(channel)} may be a subtotal of other rows, which would count them twice. ${voice.face === "pane" ? "Remove its row, unless it is a channel." : "Remove its row, or rename it if it is a channel."}`,
  priorInOtherMeasure: () =>
    "One of the ROI table and the prior holds costs, and the other does not. Give both in the same measure.",
  priorUnread: ({ reason }: { reason: InnerMessage }, voice) =>
    `Its prior cannot be read, and may be what drives it. ${shorten(voice.say(reason), LONGEST_INNER)}`,

  targetNeeded: ({ areConversions }: { areConversions?: boolean }, { face, option }) =>
    `${areConversions ? "These ROIs count conversions per unit of spend, which are" : "A cost per acquisition is"} judged against a target. Give the highest acceptable cost${{ pane: "", formula: " as the break-even", command: ` as ${option("targetCost")}` }[face]}.`,
  marginForCost: (_: { isTyped?: boolean }, { face, option }) =>
    `A margin sets no target for a cost per acquisition. Remove it, and give the target ${{ pane: "cost", formula: "as the break-even", command: `as ${option("targetCost")}` }[face]}.`,
  targetCostForRois: (_: unknown, { face, option }) =>
    `A target cost was given, and these figures were read as ROIs. ${face === "command" ? `Give ${option("margin")} or ${option("breakEven")} in place of ${option("targetCost")}; or ${option("measure", "cost")} if they are costs.` : "Remove it, or head the figures CPA if they are costs."}`,
  choiceFitsNoChannel: (
    { choice, name, channels }: { choice: keyof typeof TYPED; name: string; alias?: string; channels: string[] },
    voice,
  ) =>
    `${TYPED[choice]} ${voice.channel(name)}, which is not one of the model's channels (${namesOf(channels, voice, 2)}). ${{ pane: "Which channel is it?", formula: "Answer that in the pane, and write the sheet again.", command: "Spell it as the model does, or leave that option out." }[voice.face]}`,
  answerOutdated: ({ label, was = 0, now = 0 }: Outdated, { face, money }) =>
    `${label ? `${quote(label)} now reaches ${money(now)}, and reached ${money(was)}` : "The table has other columns than it had"} when you said how to read its figures. ${face === "pane" ? "Does that still hold?" : "Say in the pane whether that still holds, and write the sheet again."}`,
  marginMissing: (_: object, { face, option }) =>
    `Other channels have a margin or a break-even, and it has none. Give it one${{ pane: "", formula: ", or give a break-even for the rest", command: ` with ${option("marginOf", "CHANNEL=SHARE")}, or give ${option("margin")} for the rest` }[face]}.`,
  unclearHurdle: ({ label }: { id: string; label: string }, { face, option }) =>
    `${quote(label)} seems to bear on the break-even, but how is unclear. ${face === "pane" ? "What is it?" : face === "command" ? `Say whether it is a margin or a break-even with ${option("column")} or ${option("detailsColumn")}.` : "Give a column headed Margin or Break-even in its place, or leave it out."}`,
  hurdleBelowOne: ({ label, value }: { id: string; label: string; value: number }, { face }) =>
    `Its ${quote(label)} is ${value}, which as a break-even ROI would let a loss pass. ${face === "pane" ? "What is it?" : "Give the ROI that it must reach under the header Break-even, such as 1.15 for a 15% hurdle."}`,
  unclearRemark: ({ text }: { text: string }, voice) =>
    `${voice.cell(text)} may set a margin or a break-even, but which is unclear. Give ${{ pane: "the margin", formula: "the break-even, or a Margin column", command: `${voice.option("margin")} or ${voice.option("breakEven")}` }[voice.face]}.`,
  noNameMatches: ({ table, names, channel }: { table: SideTable; names: string[]; channel: string }, voice) =>
    `No channel in the ${table} (${namesOf(names.slice(0, 2), voice)}) matches one in the ROI table, such as ${voice.channel(channel)}. Spell the names alike${voice.face === "command" ? `, or add ${voice.option("match", "NAME=CHANNEL")}` : ""}.`,
  nameUnmatched: ({ name, table }: { name: string; table: SideTable }, voice) =>
    `${voice.channel(name)} in the ${table} matches no channel, and what it carries could lower a verdict. ${voice.face === "pane" ? "Which channel is it?" : voice.face === "command" ? `Add ${voice.option("match", "NAME=CHANNEL")}, or ${voice.option("dismiss", "NAME")} if it is none.` : "Spell it as the ROI table does, or remove it."}`,

  roiOfCost: ({ target }: { target: number }) =>
    `Its ROI here is the target cost of ${formatNumber(target)} divided by its cost per acquisition.`,
  stricterUsed: () => "Its margins or break-evens disagree, so the stricter one was used.",
  hurdleFromRemark: ({ text }: { text: string }, voice) => `Its break-even comes from ${voice.cell(text)}.`,
  benchmarksWithoutBias: ({ names }: { names: string[] }) =>
    `No bias is given for ${quotedList(names, 3)}, so that is no test.`,
  regressionDroppedRows: ({ count }: { count: number }) =>
    `Its regression had ${countOf(count, "row")} dropped, for a missing cell or by choice.`,
  priorWithoutSd: () => "Its prior has a mean but no sd.",
  marginalEmpty: () => "Its marginal ROI is empty.",
  marginalUnread: ({ reason }: { reason: InnerMessage }, voice) =>
    `Its marginal ROI cannot be read. ${voice.say(reason)}`,
  readAsPoints: () => "The ROIs were read as percentage points, so that 132 is 1.32 times the spend.",
  coefficientsPassedOver: ({ names }: { names: string[] }, voice) =>
    `Not judged, being coefficients with no spend: ${namesOf(names, voice, 3)}.`,
  namesNotUsed: ({ table, names }: { table: SideTable; names: string[] }, voice) =>
    `Not used, because no channel has that name: ${namesOf(names, voice, 5)} in the ${table}.`,
  unusedColumns: ({ labels }: { labels: string[] }) =>
    `Not used, because the header is not known: ${quotedList(labels, 3)} in the details.`,
  mayBeConversions: ({ below }: { below: number }) =>
    `Every ROI is below ${below}, so the outcome may be conversions rather than revenue. If so, set the break-even to 1 / the value of a conversion.`,

  answer: ({ kind, name }: { kind: keyof typeof ANSWERS; name?: string }) => ANSWERS[kind](shorten(name ?? "", 40)),
} satisfies Catalogue;
