import * as v from "valibot";
import { type Grid, isBlank, isNonZero, textOf } from "../reading/cells";
import { refuse } from "../refusal";
import { CHOICES, type Choices, TABLE_CHOICES, withOwnChoices } from "../study/choices";
import type { SourceRole } from "../study/sources";
import type { GivenSource } from "./inputs";

// A sheet that the pane writes holds its choices in a table, with a row for each value, for the formulas to read.
// There a source goes by its title, as in "Prior: units". Users' sheets store all of this.

export const SOURCE_TITLES: Record<SourceRole, string> = {
  roi: "Model",
  details: "Details",
  prior: "Prior",
  weekly: "Weekly data",
  tests: "Lift tests",
  plan: "Plan",
  limits: "Limits",
  other: "Other model",
  geo: "Regional sales",
  geoEvents: "Regional tests",
};

const HEADER = ["Choice", "For", "Value"];
const OF_SOURCE = ": ";
const WRITTEN = v.strictObject({
  ...CHOICES.entries,
  ...TABLE_CHOICES.entries,
  tables: v.optional(v.record(v.string(), v.strictObject(TABLE_CHOICES.entries))),
});

/** With no choices there is only the header. */
export function choicesRows({ tables = {}, ...shared }: Choices): Grid {
  const own = Object.entries(tables).flatMap(([title, choices]) =>
    Object.entries(choices).map(([name, value]) => [title + OF_SOURCE + name, value] as const),
  );
  const rows = [...Object.entries(shared), ...own].flatMap(([name, value]): Grid => {
    if (value === null || value === undefined) return [];
    if (Array.isArray(value)) return value.map((item) => [name, item, true]);
    return typeof value === "object" ? Object.entries(value).map((entry) => [name, ...entry]) : [[name, null, value]];
  });
  return [HEADER, ...rows];
}

export function choicesFromRows(rows: Grid, sources: GivenSource[]): Choices {
  const values = new Map<string, unknown>();
  for (const [cell, key, value] of rows.slice(1).filter((row) => row.some(isNonZero))) {
    const name = textOf(cell);
    const before = values.get(name);
    if (isBlank(key) || key === 0) values.set(name, value);
    else if (value === true) values.set(name, [...(Array.isArray(before) ? before : []), String(key)]);
    else values.set(name, { ...(before as object), [String(key)]: value });
  }
  if (values.size === 0) return {};
  const tables = new Map<string, object>();
  for (const [name, value] of values) {
    const [title, choice] = name.split(OF_SOURCE);
    if (choice === undefined) continue;
    tables.set(title, { ...tables.get(title), [choice]: value });
    values.delete(name);
  }
  const written = v.safeParse(WRITTEN, { ...Object.fromEntries(values), tables: Object.fromEntries(tables) });
  if (!written.success) refuse({ code: "stackedChoiceUnreadable", choice: v.getDotPath(written.issues[0]) ?? "" });
  const details = sources.flatMap(({ id, role }) => (role === "details" ? id : []));
  return withOwnChoices(written.output, SOURCE_TITLES.roi, details);
}
