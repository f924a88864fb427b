import * as v from "valibot";
import { type Table, keyOf } from "../reading/cells";
import { tablesIn } from "../reading/roi/columns";
import { type ChosenMeaning, MEANINGS, isDetail } from "../reading/roi/meanings";
import { sliceLabel } from "../reading/roi/slices";
import type { LabelledColumn } from "../reading/table/labelled-table";
import { attempt, isRefused, refuse } from "../refusal";
import type { StudyTables } from "../study/build-study";
import { STUDY_CHOICES, type StudyChoices } from "../study/choices";
import { roiTablesIn } from "../study/sources";
import type { Options } from "./options";

const { margin: figure, margins: figures, aliases, breakEven, measure, units, shape } = STUDY_CHOICES.entries;
const texts = v.optional(v.union([v.string(), v.array(v.string())]));
/** A table is checked as it is copied. */
const table = v.optional(v.unknown());

const OPTIONS = v.strictObject({
  ...{ margin: figure, marginOf: figures, breakEven, targetCost: figure, confidence: figure, heldSpread: figure },
  ...{ details: table, prior: table, tests: table, weekly: table, roles: table, events: table },
  ...{ k: figure, benchmark: figures, measuredBias: figure, measuredSpread: figure },
  ...{ pick: texts, level: figure, measure, units, shape, column: aliases, detailsColumn: aliases },
  ...{ match: aliases, dismiss: texts, withoutPrior: texts },
  ...{ otherPick: texts, otherMeasure: measure, otherUnits: units, otherColumn: aliases },
} satisfies Record<keyof Options, unknown>);

const MOST_NAMED = 5;

/** A misspelt option would be passed over, and leave the verdicts better than they should be. */
export function checkOptions(options: unknown): void {
  const [issue] = v.safeParse(OPTIONS, options).issues ?? [];
  if (!issue) return;
  const name = v.getDotPath(issue) ?? "options";
  if (issue.expected === "never") refuse({ code: "optionUnknown", name });
  refuse({ code: "optionOfWrongType", name, expected: issue.expected ?? "a finite number", found: issue.received });
}

/** The options as a study takes them, with each header and picked value found in its table. */
export function choicesFrom(options: Options, { roi, details = [] }: StudyTables): StudyChoices {
  const { margin, breakEven, targetCost, level, measure, units, shape, measuredBias, measuredSpread } = options;
  const inRoi = (): LabelledColumn[] => roiTablesIn(roi)[0].columns;
  // Details may also stand under the ROIs.
  const inDetails = (): LabelledColumn[] => [
    ...roiTablesIn(roi).flatMap(({ columns }, i) => (i > 0 ? columns : [])),
    ...details.flatMap(columnsOfDetails),
  ];
  const isMeasured = (measuredBias ?? measuredSpread) !== undefined;
  return {
    ...{ margin, breakEven, targetCost, level, measure, units, shape },
    margins: options.marginOf,
    typedBenchmarks: options.benchmark,
    aliases: options.match,
    dismissed: [options.dismiss ?? []].flat(),
    withoutPrior: [options.withoutPrior ?? []].flat(),
    measured: isMeasured ? { direction: measuredBias ?? 0, spread: measuredSpread ?? 0 } : undefined,
    meanings: options.column && meaningsFrom(options.column, inRoi()),
    detailMeanings: options.detailsColumn && meaningsFrom(options.detailsColumn, inDetails()),
    picks: options.pick === undefined ? undefined : picksFrom([options.pick].flat(), inRoi()),
  };
}

/** The same for what the options say of a second model's table. */
export function otherChoicesFrom(options: Options, other: Table | undefined): StudyChoices {
  const { otherPick: pick, otherMeasure: measure, otherUnits: units, otherColumn: column } = options;
  if ((pick ?? measure ?? units ?? column) === undefined) return {};
  const { picks, meanings } = choicesFrom(
    { pick, column },
    { roi: other ?? refuse({ code: "fileMissing", of: "other" }) },
  );
  return { picks, meanings, measure, units };
}

/** The options that give an answer, which is the way back from `choicesFrom`. */
export function optionsFrom(change: StudyChoices): Options {
  const byHeader = (meanings?: Record<string, string>): Record<string, string> | undefined =>
    meanings && Object.fromEntries(Object.entries(meanings).map(([id, meaning]) => [headerIn(id), meaning]));
  const options: Options = {
    measure: change.measure,
    units: change.units,
    match: change.aliases,
    dismiss: change.dismissed,
    withoutPrior: change.withoutPrior,
    column: byHeader(change.meanings),
    detailsColumn: byHeader(change.detailMeanings),
    pick: change.picks && Object.entries(change.picks).map(([id, value]) => `${headerIn(id)}=${value}`),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

/** A column's id is its header's key, and its place among the columns with that header. */
function headerIn(id: string): string {
  return id.replace(/(.)#1$/, "$1");
}

function columnHeaded(header: string, columns: LabelledColumn[]): LabelledColumn | undefined {
  const key = keyOf(header);
  return columns.find(({ id, label }) => id === key || id === `${key}#1` || keyOf(label) === key);
}

function columnsOfDetails(details: Table): LabelledColumn[] {
  const tables = attempt(() => tablesIn(details, isDetail));
  return isRefused(tables) ? [] : tables.flatMap(({ columns }) => columns);
}

function meaningsFrom(given: Record<string, string>, columns: LabelledColumn[]): Record<string, ChosenMeaning> {
  const known = Object.keys(MEANINGS) as ChosenMeaning[];
  return Object.fromEntries(
    Object.entries(given).map(([header, text]) => [
      columnHeaded(header, columns)?.id ??
        refuse({ code: "optionNamesNoColumn", header, headers: columns.map(({ label }) => label) }),
      known.find((meaning) => keyOf(meaning) === keyOf(text).replace(/^roi$/, "mean")) ??
        refuse({ code: "meaningUnknown", text, meanings: known }),
    ]),
  );
}

function picksFrom(given: string[], columns: LabelledColumn[]): Record<string, string> {
  const picks = new Map<string, string>();
  for (const text of given) {
    const at = text.indexOf("=");
    const named = at > 0 ? columnHeaded(text.slice(0, at), columns) : undefined;
    const value = named ? text.slice(at + 1) : text;
    const valuesIn = ({ cells }: LabelledColumn): string[] => [...new Set(cells)].map(sliceLabel);
    const holders = (named ? [named] : columns).filter((column) => valuesIn(column).includes(value));
    if (holders.length === 0)
      refuse({ code: "pickNotFound", value, values: named ? valuesIn(named).slice(0, MOST_NAMED) : [] });
    for (const { id, label } of holders) {
      if (picks.has(id)) refuse({ code: "pickedTwice", label });
      picks.set(id, value);
    }
  }
  return Object.fromEntries(picks);
}
