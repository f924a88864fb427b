import type { GivenSource } from "../analysis/inputs";
import { keyOf } from "../reading/cells";
import { channelKey } from "../reading/channel-names";
import { type ColumnMeaning, meaningsFor } from "../reading/column-meanings";
import { readLimits } from "../reading/plan/read-limits";
import { readPlan } from "../reading/plan/read-plan";
import { WHOLE_TABLE, newAccount } from "../reading/roi/account";
import { tablesIn } from "../reading/roi/columns";
import { isCentre, isDetail } from "../reading/roi/meanings";
import { readTests } from "../reading/tests/read-tests";
import { PERIODS } from "../reading/vocabulary/units";
import { attempt, isRefused, orRefuse, refuse } from "../refusal";
import { type Change, type Choices, type TableChoices, withChange } from "../study/choices";
import { type SourceRole, roiTablesIn } from "../study/sources";
import type { Options } from "./options";

// These options can be about any table. A key such as "tests:Spend" or "tests2:Spend" says which, and a bare one is
// about the main table.

interface Column {
  id: string;
  label: string;
}

interface TableOption {
  choice: keyof TableChoices;
  /** The kinds of table that it can be about. */
  roles: SourceRole[];
  keys: "column" | "row" | "text";
}

const WITH_AMOUNTS: SourceRole[] = ["roi", "other", "details", "limits", "tests", "plan"];
const TABLE_OPTIONS = {
  column: { choice: "meanings", roles: [...WITH_AMOUNTS, "prior"], keys: "column" },
  scale: { choice: "scales", roles: WITH_AMOUNTS, keys: "column" },
  exchangeRate: { choice: "rates", roles: WITH_AMOUNTS, keys: "text" },
  periods: { choice: "periods", roles: WITH_AMOUNTS, keys: "text" },
  currentSpend: { choice: "currentSpends", roles: ["roi", "other", "details", "plan"], keys: "text" },
  word: { choice: "words", roles: ["tests", "plan"], keys: "text" },
  sign: { choice: "signs", roles: ["tests"], keys: "row" },
  skipRow: { choice: "leftOut", roles: ["limits", "tests", "plan"], keys: "row" },
  confirm: { choice: "confirmed", roles: ["tests", "plan", "details"], keys: "row" },
} satisfies Partial<Record<keyof Options, TableOption>>;
const ENTRIES = Object.entries(TABLE_OPTIONS) as [keyof typeof TABLE_OPTIONS, TableOption][];
const PREFIXED = /^(details|prior|tests|plan|limits|other)(\d*):(.*)$/s;

/** Adds what those options say to the choices. The first source is the main table. */
export function withTableOptions(choices: Choices, options: Options, sources: GivenSource[]): Choices {
  const changes = ENTRIES.flatMap(([name, { choice, roles, keys }]) => {
    const given = options[name] ?? [];
    const isList = typeof given === "string" || Array.isArray(given);
    const pairs: [string, unknown?][] = isList ? [given].flat().map((text) => [String(text)]) : Object.entries(given);
    return pairs.map(([text, value]): [string, object] => {
      const { source, key } = tableOf(text, name, sources);
      if (!roles.includes(source.role)) refuse({ code: "optionForOtherTable", name, text, roles });
      const id = keys === "column" ? idOf(key, columnsOf(source)) : keys === "row" ? rowIdOf(key) : key;
      if (choice === "periods" && !Object.hasOwn(PERIODS, key))
        refuse({ code: "argumentNotChoice", name, found: key, choices: Object.keys(PERIODS) });
      const chosen = choice === "meanings" ? meaningOf(String(value), source.role) : value;
      return [source.id, { [choice]: isList ? [id] : { [id]: chosen } }];
    });
  });
  for (const [table, units] of Object.entries(options.unitsOf ?? {}))
    changes.push([tableOf(`${table}:`, "unitsOf", sources, true).source.id, { units }]);
  const { regressionScale } = options;
  const beside = sources.slice(1).filter(({ role }) => role === "weekly" || role === "details");
  if (regressionScale !== undefined && beside.length === 0)
    refuse({ code: "optionNamesNoTable", name: "regressionScale", table: "weekly" });
  for (const { id } of regressionScale === undefined ? [] : beside) changes.push([id, { regressionScale }]);
  return changes.reduce((sofar, [id, change]) => withChange(sofar, { tables: { [id]: change } }), choices);
}

/** The options that give one table's choices, which is the way back. */
export function tableOptionsFrom(id: string, own: NonNullable<NonNullable<Change["tables"]>[string]>): Options {
  const table = id.replace(/ 1$| /, "");
  const prefix = id === "roi" ? "" : `${table}:`;
  const options = ENTRIES.flatMap(([name, { choice, keys }]): [string, unknown][] => {
    const given = own[choice] as string[] | Record<string, unknown> | undefined;
    const keyFor = (key: string): string => prefix + (keys === "text" ? key : withoutFirstPlace(key));
    if (!given || Object.values(given).includes(undefined)) return [];
    if (Array.isArray(given)) return [[name, given.map(keyFor)]];
    return [[name, Object.fromEntries(Object.entries(given).map(([key, value]) => [keyFor(key), value]))]];
  });
  return {
    ...Object.fromEntries(options),
    regressionScale: own.regressionScale,
    unitsOf: own.units && { [table]: own.units },
  };
}

/** The id of a column or a row is its key, and its place among those with that key. A row's may end in a mark. */
export function withoutFirstPlace(id: string): string {
  return id.replace(/(#\d+)~\w+$/, "$1").replace(/(.)#1$/, "$1");
}

export function columnHeaded<Some extends Column>(header: string, columns: Some[]): Some | undefined {
  const key = keyOf(header);
  return columns.find(({ id, label }) => id === key || id === `${key}#1` || keyOf(label) === key);
}

export function meaningsFrom(given: Record<string, string>, columns: Column[]): Record<string, ColumnMeaning> {
  return Object.fromEntries(
    Object.entries(given).map(([header, text]) => [idOf(header, columns), meaningOf(text, "roi")]),
  );
}

/** The columns of a source's table, as its reader finds them. */
export function columnsOf({ role, table }: GivenSource): Column[] {
  const [range, account] = [orRefuse(table), newAccount()];
  if (role === "roi" || role === "other") return roiTablesIn(range)[0].columns;
  if (role === "details" || role === "prior") {
    const tables = attempt(() =>
      tablesIn(range, role === "details" ? isDetail : (header) => isCentre(header) || isDetail(header)),
    );
    return isRefused(tables) ? [] : tables.flatMap(({ columns }) => columns);
  }
  attempt(() => (role === "tests" ? readTests : role === "limits" ? readLimits : readPlan)(range, {}, account));
  return account.columns;
}

function tableOf(
  text: string,
  name: keyof Options,
  sources: GivenSource[],
  needsPrefix: boolean = false,
): { source: GivenSource; key: string } {
  const [, role, place, key] = PREFIXED.exec(text) ?? [];
  if (!role && !needsPrefix) return { source: sources[0], key: text };
  const source = sources.filter((each) => each.role === role)[Number(place || 1) - 1];
  return source ? { source, key } : refuse({ code: "optionNamesNoTable", name, table: text.split(":")[0] });
}

function idOf(header: string, columns: Column[]): string {
  return (
    columnHeaded(header, columns)?.id ??
    refuse({ code: "optionNamesNoColumn", header, headers: columns.map(({ label }) => label) })
  );
}

/** "TV" is that channel's first row, and "TV#2" its second. */
function rowIdOf(text: string): string {
  const [, name = text, place = "1"] = /^(.+)#(\d+)$/s.exec(text) ?? [];
  return text === WHOLE_TABLE ? text : `${channelKey(name)}#${place}`;
}

function meaningOf(text: string, role: SourceRole): ColumnMeaning {
  const known = Object.keys(meaningsFor(role)) as ColumnMeaning[];
  return (
    known.find((meaning) => keyOf(meaning) === keyOf(text).replace(/^roi$/, "mean")) ??
    refuse({ code: "meaningUnknown", text, meanings: known })
  );
}
