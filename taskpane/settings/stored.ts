import { decisionOf } from "../../src/bias/decision";
import { MEANINGS } from "../../src/reading/roi/meanings";
import { ROLES } from "../../src/reading/weekly/roles";
import { attempt, isRefused } from "../../src/refusal";
import { DEFAULT_SETTINGS, FORMAT_VERSION, type Settings } from "./settings";

export interface Loaded {
  settings: Settings;
  /** Set when what the workbook holds could not be used. It is then left as it is, and nothing is saved over it. */
  problem?: string;
}

type Check = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const number: Check = Number.isFinite;
const text: Check = (value) => typeof value === "string";
const flag: Check = (value) => typeof value === "boolean";
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const oneOf =
  (...choices: unknown[]): Check =>
  (value) =>
    choices.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const recordOf =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.values(value).every(optional(check));
const fields =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(checks).every(([key, check]) => check(value[key]));

const address = fields({ sheet: text, row: number, column: number, rowCount: number, columnCount: number });
const hasShape = fields({
  version: oneOf(FORMAT_VERSION),
  confidence: number,
  breakEven: optional(number),
  targetCost: optional(number),
  heldSpread: number,
  sort: oneOf("verdict", "spend", "table"),
  measured: optional(fields({ direction: number, spread: number, from: oneOf("lift tests", "placebos") })),
  tables: recordOf(
    fields({
      area: optional(address),
      writtenFrom: optional(fields({ sheet: text, place: text, roles: text })),
      meanings: optional(recordOf(oneOf(...Object.keys(MEANINGS)))),
      picks: optional(recordOf(text)),
      level: optional(number),
      shape: optional(oneOf("normal", "lognormal")),
      details: optional(address),
      prior: optional(address),
      benchmarks: optional(address),
      typedBenchmarks: optional(recordOf(number)),
      aliases: optional(recordOf(text)),
    }),
  ),
  share: optional(fields({ leftOut: listOf(text), includeSpend: flag, valuesOnly: flag, sourceNames: recordOf(text) })),
  weekly: optional(listOf(address)),
  roles: recordOf(
    listOf(
      fields({
        column: text,
        role: oneOf(...ROLES),
        group: optional(text),
        spend: optional(text),
        carryover: optional(number),
        halfSaturation: optional(number),
        slope: optional(number),
      }),
    ),
  ),
});

/** Whether these settings may be saved, and would load again. A half-typed number makes them unfit. */
export function isStorable(value: unknown): value is Settings {
  return hasShape(value) && !isRefused(attempt(() => decisionOf(value as Settings)));
}

export function loadStored(stored: unknown): Loaded {
  if (stored === undefined) return { settings: DEFAULT_SETTINGS };
  if (isStorable(stored)) return { settings: stored };
  const isNewer = isObject(stored) && Number(stored.version) > FORMAT_VERSION;
  const cause = isNewer ? "come from a newer Leeway. Update the add-in to use them" : "are damaged";
  return {
    settings: DEFAULT_SETTINGS,
    problem: `This workbook's saved settings ${cause}. The defaults apply, and changes are not saved.`,
  };
}
