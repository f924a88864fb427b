import * as v from "valibot";
import type { GivenSource } from "../analysis/inputs";
import { sliceLabel } from "../reading/roi/slices";
import type { LabelledColumn } from "../reading/table/labelled-table";
import { orRefuse, refuse } from "../refusal";
import { CHOICES, type Change, type Choices, TABLE_CHOICES, type TableChoices } from "../study/choices";
import { roiTablesIn } from "../study/sources";
import {
  columnHeaded,
  columnsOf,
  meaningsFrom,
  tableOptionsFrom,
  withTableOptions,
  withoutFirstPlace,
} from "./option-tables";
import type { Options } from "./options";

const { margin: figure, margins: figures, aliases, breakEven, shape } = CHOICES.entries;
const { measure, units, marginalUnits, regressionScale, scales, words, signs, currentSpends } = TABLE_CHOICES.entries;
const texts = v.optional(v.union([v.string(), v.array(v.string())]));
const unitsOf = v.optional(v.record(v.string(), units.wrapped));
/** A table is checked as it is copied. */
const table = v.optional(v.unknown());

const OPTIONS = v.strictObject({
  ...{ margin: figure, marginOf: figures, breakEven, targetCost: figure, confidence: figure, heldSpread: figure },
  ...{ details: table, prior: table, tests: table, weekly: table, roles: table, events: table },
  ...{ geo: table, geoEvents: table, geoRoles: table },
  ...{ k: figure, benchmark: figures, measuredBias: figure, measuredSpread: figure },
  ...{ pick: texts, level: figure, measure, units, shape, column: aliases, detailsColumn: aliases },
  ...{ scale: scales, exchangeRate: scales, periods: scales, currentSpend: currentSpends, word: words, sign: signs },
  ...{ skipRow: texts, confirm: texts, unitsOf, marginalUnits, regressionScale },
  ...{ match: aliases, dismiss: texts, withoutPrior: texts },
  ...{ otherPick: texts, otherMeasure: measure, otherUnits: units, otherColumn: aliases },
} satisfies Record<keyof Options, unknown>);

export const BUDGET_OPTIONS: v.GenericSchema = v.object({
  total: v.optional(v.union([figure, v.string()])),
  limit: figure,
  lock: texts,
});

export const DESIGN_OPTIONS = v.object({
  ...{ spend: v.optional(v.union([v.string(), v.number()])), channel: v.optional(v.string()) },
  ...{ needed: figure, change: figure, seed: figure, exclude: texts },
});

const MOST_NAMED = 5;

/** A misspelt option would be passed over, and leave the verdicts better than they should be. */
export function checkOptions(options: unknown, schema: v.GenericSchema = OPTIONS): void {
  const [issue] = v.safeParse(schema, options).issues ?? [];
  if (!issue) return;
  const name = v.getDotPath(issue) ?? "options";
  if (issue.expected === "never") refuse({ code: "optionUnknown", name });
  refuse({ code: "optionOfWrongType", name, expected: issue.expected ?? "a finite number", found: issue.received });
}

/** The options as an analysis takes them, with each header and picked value found in its table. */
export function choicesFrom(options: Options, sources: GivenSource[]): Choices {
  const { margin, breakEven, targetCost, level, shape, measuredBias, measuredSpread } = options;
  const isMeasured = (measuredBias ?? measuredSpread) !== undefined;
  const choices = {
    ...{ margin, breakEven, targetCost, level, shape },
    margins: options.marginOf,
    typedBenchmarks: options.benchmark,
    aliases: options.match,
    dismissed: [options.dismiss ?? []].flat(),
    withoutPrior: [options.withoutPrior ?? []].flat(),
    measured: isMeasured ? { direction: measuredBias ?? 0, spread: measuredSpread ?? 0 } : undefined,
    tables: tableChoicesFrom(options, sources),
  };
  return withTableOptions(choices, options, sources);
}

/** The first source is the main table. */
function tableChoicesFrom(options: Options, [main, ...others]: GivenSource[]): Choices["tables"] {
  const { otherPick: pick, otherMeasure: measure, otherUnits: units, otherColumn: column, detailsColumn } = options;
  const tables: Record<string, TableChoices> = {
    [main.id]: { ...modelChoicesFrom({ ...options, column: undefined }, main), marginalUnits: options.marginalUnits },
  };
  if ((pick ?? measure ?? units ?? column) !== undefined) {
    const other = others.find(({ role }) => role === "other") ?? refuse({ code: "fileMissing", of: "other" });
    tables[other.id] = modelChoicesFrom({ pick, measure, units, column }, other);
  }
  if (detailsColumn) {
    const details = others.filter(({ role }) => role === "details");
    // Details may also stand under the ROIs.
    const columns = [blocksIn(main).slice(1).flat(), ...details.map(columnsOf)];
    const meanings = meaningsFrom(detailsColumn, columns.flat());
    tables[main.id].detailMeanings = meanings;
    for (const { id } of details) tables[id] = { meanings };
  }
  return tables;
}

function modelChoicesFrom({ pick, measure, units, column }: Options, source: GivenSource): TableChoices {
  const columns = (): LabelledColumn[] => blocksIn(source)[0] ?? [];
  return {
    measure,
    units,
    meanings: column && meaningsFrom(column, columns()),
    picks: pick === undefined ? undefined : picksFrom([pick].flat(), columns()),
  };
}

/** The columns of each table in a model's range. A weekly table's columns take their meanings from its roles. */
function blocksIn({ role, table }: GivenSource): LabelledColumn[][] {
  return role === "weekly" ? [] : roiTablesIn(orRefuse(table)).map(({ columns }) => columns);
}

/** The options that give an answer, which is the way back from `choicesFrom`. */
export function optionsFrom({ tables = {}, aliases, dismissed, withoutPrior, level }: Change): Options {
  const [[id, own] = []] = Object.entries(tables);
  const { meanings, detailMeanings, picks, measure, units, marginalUnits } = own ?? {};
  const byHeader = (byId: Partial<Record<string, string>> | undefined): string[][] | undefined =>
    byId && Object.entries(byId).map(([column, value]) => [withoutFirstPlace(column), String(value)]);
  const [column, further] = [meanings, detailMeanings].map((each) => each && Object.fromEntries(byHeader(each) ?? []));
  const pick = byHeader(picks)?.map((pair) => pair.join("="));
  const ofOther = { otherMeasure: measure, otherUnits: units, otherColumn: column, otherPick: pick };
  const ofSource: Partial<Record<string, Options>> = {
    roi: { measure, units, marginalUnits, pick, detailsColumn: further, unitsOf: undefined },
    weekly: { units, unitsOf: undefined },
    other: { ...ofOther, column: undefined, unitsOf: undefined },
    details: { detailsColumn: column, column: undefined },
  };
  const match = aliases && Object.values(aliases).every(Boolean) ? aliases : undefined;
  const options = {
    ...(id && own && tableOptionsFrom(id, own)),
    ...ofSource[id?.split(" ")[0] ?? ""],
    level,
    match,
    dismiss: dismissed,
    withoutPrior,
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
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
