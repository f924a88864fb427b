import { countOf, formatCount, listOf, quote } from "../../format";
import type { Place } from "../../place";
import { describePlace } from "./table";
import { type Catalogue, type Voice, labelsOf } from "./voice";

interface NamedColumn {
  id: string;
  label: string;
}

type Kind = "weekly" | "regions" | "tests" | "plan" | "details" | "prior";

const kinds = ({ option, subcommand }: Voice): Record<Kind, string[]> => ({
  weekly: [
    "spend and sales over time, not ROIs",
    "Give it to REGRESSION, and that result to VERDICTS.",
    "Read it as weekly data.",
    `Give it as ${option("weekly")}, with ${option("roles")}.`,
  ],
  regions: [
    "sales by date and region, not ROIs",
    "Give it to GEOTEST to read a regional test, or with each channel's spend to REGRESSION.",
    "Add it as regional sales, or with each channel's spend as weekly data.",
    `Give it to ${subcommand("geotest")} or ${subcommand("geoplan")}, or with each channel's spend as ${option("weekly")}.`,
  ],
  tests: [
    "lift tests, not a model's ROIs",
    "Give it to TESTS, or to VERDICTS as its tests.",
    "Add it as the model's lift tests.",
    `Give it as ${option("tests")}, beside the model's table.`,
  ],
  plan: [
    "a budget plan or an optimiser's result, not a model's ROIs",
    "Give it to PLAN, beside the model's ROIs.",
    "Add it as the model's plan.",
    `Give it to ${subcommand("plan")}, after the model's table.`,
  ],
  details: [
    "details of channels, with no ROIs",
    "Give it to VERDICTS as its details, beside the model's ROIs.",
    "Add it as the model's details.",
    `Give it as ${option("details")}, beside the model's table.`,
  ],
  prior: [
    "a prior, with no ROIs",
    "Give it to VERDICTS as its prior, beside the model's ROIs.",
    "Add it as the model's prior.",
    `Give it as ${option("prior")}, beside the model's table.`,
  ],
});

/** "a, b, c and 4 more", where only the first few of `count` items were kept. */
function someOf(shown: string[], count: number, most: number = 3): string {
  return count > most ? `${shown.slice(0, most).join(", ")} and ${formatCount(count - most)} more` : listOf(shown);
}

/** About a table of ROIs. */
export const ROI = {
  wrongKind: ({ kind }: { kind: Kind }, voice) => {
    const [holds, formula, pane, command] = kinds(voice)[kind];
    return `This table holds ${holds}. ${{ formula, pane, command }[voice.face]}`;
  },
  noRoiRecognised: ({ fewest }: { fewest: number }) =>
    `No ROI was recognised. Give a named column of at least ${fewest} draws per channel, or a row per channel under headers such as Channel, ROI and SD, or Low and High.`,
  noHeaders: () => "The columns have no headers. Include a header row that names each channel.",
  noChannels: () => "The table has headers but no channels under them. Include a row for each channel.",
  noNameColumn: () => "No column names the channels. Include the column of channel names, or head it Channel.",
  noRoiColumn: ({ columns }: { columns: NamedColumn[] }, { face, option }) =>
    `No column is headed ROI${columns.length > 0 ? `, among ${labelsOf(columns)}` : ""}. ${face === "pane" && columns.length > 0 ? "Which holds it?" : face === "command" ? `Name the right one with ${option("column", "HEADER=roi")}.` : "Head the right column ROI."}`,
  severalEstimates: ({ columns }: { columns: NamedColumn[] }, { face, option, subcommand }) =>
    `${labelsOf(columns)} could each be the ROI. ${face === "pane" ? "Which should be judged?" : face === "command" ? `Name one with ${option("column", "HEADER=roi")}. If they are several models, use ${subcommand("compare")}.` : "Keep one, or head it plain ROI. If they are several models, use COMPARE."}`,
  twinColumns: ({ label }: { label: string; ids: string[] }) =>
    `Two columns are headed ${quote(label)}, and they differ. Keep one, or name them differently.`,
  estimateUnlabelled: ({ label }: NamedColumn) =>
    `No column is known to hold the estimate. If ${quote(label)} does, head it ROI, or CPA for a cost.`,
  bareEstimates: ({ label, unclaimed }: { label: string; unclaimed?: string }) =>
    `${quote(label)} gives one figure per channel, with no sd or interval of its own${unclaimed ? ` (${quote(unclaimed)} describes another column)` : ""}. Add a column headed ROI SD, or Low and High, or give the draws.`,
  onlyParameters: ({ name }: { name: string }, voice) =>
    `These are a model's parameters, such as ${voice.channel(name)}, and no ROI is among them. Export each channel's ROI, named as in roi[TV], or ${voice.face === "command" ? `add ${voice.option("measure", "roi")}` : "head the figures ROI"} if that is what they are.`,
  otherMeasure: ({ text }: { text: string; id?: string }, voice) =>
    `No ROI was found: the figures are labelled ${voice.cell(text)}. Give each channel's return per unit of spend, or head these figures ROI if that is what they are.`,
  severalSlices: (
    { label, count, hasEstimates }: NamedColumn & { count: number; hasEstimates: boolean },
    { face, option, subcommand },
  ) =>
    `${quote(label)} takes ${countOf(count, "value")}, and rows for several models, dates or regions are not draws. ${
      face === "pane"
        ? "Pick one."
        : face === "command"
          ? `Choose one with ${option("pick")}. ${hasEstimates ? `To compare models, use ${subcommand("compare")}.` : `For weekly sales and spend, use ${option("weekly")} and ${option("roles")}.`}`
          : `Keep the rows of one. ${hasEstimates ? "To compare models, use COMPARE." : "For weekly sales and spend, use REGRESSION."}`
    }`,
  unknownDistribution: ({ label, text }: { label: string; text: string }, voice) =>
    `${quote(label)} holds ${voice.cell(text)}. Each row must be prior or posterior.`,
  noSuchRows: ({ distribution }: { distribution: "prior" | "posterior" }) =>
    `The table has no ${distribution} rows. Include the rows whose distribution is ${distribution}.`,
  detailAmongDraws: ({ text, place }: { text: string; place?: Place }, voice) =>
    `${voice.cell(text)} stands among the draws${place ? `, at ${describePlace(place)}` : ""}. Move it to a table of details, with a row per channel.`,
  secondTable: ({ place }: { place: Place }) =>
    `A second table, with its first row at ${describePlace(place)}, cannot be read together with the first. Give it the same headers if it holds more channels, or leave it out.`,
  namelessRow: ({ place }: { place: Place }) =>
    `There are figures but no channel name at ${describePlace(place)}. Name that row, or clear it.`,
  repeatedChannel: ({ places }: { places: Place[] }) =>
    `It appears more than once, at ${places.map(describePlace).join(" and ")}. Keep one row, or name them differently.`,
  marginalUnmatched: ({ name }: { name: string }, voice) =>
    `${voice.channel(name)} matches no channel, and may be its own. Name it after its channel, as in mroi[TV].`,
  namesakes: () => "Two sets of figures have this name. Keep one, or name them differently.",

  rowsWithoutFigures: ({ texts, count }: { texts: string[]; count: number }, voice) =>
    `Skipped, having no ROI: ${someOf(texts.map(voice.cell), count)}.`,
  costsLeftOut: ({ name }: { name: string }, voice) =>
    `Columns named as costs, such as ${voice.channel(name)}, were left out.`,

  skippedNames: ({ names, count }: { names: string[]; count: number }, voice) =>
    `${countOf(count, "name that is no channel", "names that are no channels")}: ${someOf(names.map(voice.channel), count, 5)}`,
  skippedSlices: ({ label, count }: { label: string; count: number }) =>
    `${countOf(count, "row")} for other values of ${quote(label)}`,
  skippedStatistics: ({ count }: { count: number }) => `${countOf(count, "row")} of statistics`,
  skippedWithoutRoi: ({ count }: { count: number }) => `${countOf(count, "row")} with no ROI`,
  skippedTable: ({ place }: { place: Place }) => `another table, from ${describePlace(place)}`,
} satisfies Catalogue;
