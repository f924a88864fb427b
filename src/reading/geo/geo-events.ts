import type { GeoEvent, GeoResult } from "../../geo/measure-test";
import { type Refused, refuse } from "../../refusal";
import { type Cell, type Table, isError, keyOf, textOf } from "../cells";
import { channelKey } from "../channel-names";
import { readDates } from "../table/dates";
import { numbersIn } from "../table/figures";
import { type LabelledColumn, type LabelledTable, placeOf } from "../table/labelled-table";
import { asMoney, checkOneCurrency } from "../table/money";
import { kindOf } from "../tests/kinds";
import { UNIT_TAGS, has, isOnly, parseHeader } from "../vocabulary/header";
import type { Tag } from "../vocabulary/lexicon";
import { isGiven } from "../weekly/columns";
import { eventFieldOf, eventsTable } from "../weekly/events";
import { marketsNamed, spendHeaded, spendOfChannel } from "./names";
import { type Regional, periodOf } from "./regional-table";

/** A regional test in the user's words. Each text of `markets` and `exclude` may list several. */
export interface StatedGeoTest extends Pick<
  GeoEvent,
  "channel" | "start" | "end" | "until" | "spendChange" | "repeats" | "mayBePartial" | "kind" | "spend"
> {
  markets: string[];
  exclude?: string[];
  /** The doubts that the user has answered: `gap`, or the header of another channel's spend. */
  accept?: string[];
}

/** A regional test with its result, or why it has none. */
export interface RegionalTest {
  stated: StatedGeoTest;
  /** The test markets, as the table spells them. None when a name was not found. */
  markets: string[];
  result: GeoResult | Refused;
}

export const ACCEPT_GAP = "gap";

const REQUIRED = ["Channel", "Market", "Start", "End"] as const;
type Field = (typeof REQUIRED)[number] | "Until" | "Spend change" | "Kind" | "Exclude" | "Accept" | "Spend column";
type Wanted = "channel" | "markets" | "date" | "period" | "amount" | "kind" | "accept" | "spend";

/** The tests of an events table. Rows with the same channel and dates are one test. */
export function readGeoEvents(
  events: Table,
  { isNumbered, money }: Pick<Regional, "isNumbered" | "money">,
): StatedGeoTest[] {
  const table = eventsTable(events, fieldOf);
  const columns = columnsOf(table);
  if (table.positions.length === 0) refuse({ code: "geoNoEvents" });
  const cellAt = (field: Field, row: number): Cell => columns.get(field)?.cells[row] ?? null;
  const refuseCell = (field: Field, row: number, wanted: Wanted): never => {
    const place = placeOf(table, row, columns.get(field));
    return refuse({ code: "geoEventCell", column: field, text: textOf(cellAt(field, row) || null), place, wanted });
  };
  const textAt = (field: Field, row: number, wanted: Wanted): string => {
    const cell = cellAt(field, row);
    return isError(cell) ? refuseCell(field, row, wanted) : isGiven(cell) ? textOf(cell) : "";
  };

  // The columns together may show which of day and month comes first.
  const dateFields = ["Start", "End", "Until"] as const;
  const dateCells = dateFields.flatMap((field) => table.positions.map((_, row) => cellAt(field, row)));
  const dates = isNumbered ? dateCells.map(periodOf) : readDates(dateCells, "Start").values;
  const stated = columns.get("Spend change");
  const changes = stated && asMoney(table, stated, { holds: "spend" });
  checkOneCurrency([money, changes]);
  // A change for each week is not that of the whole test.
  if (changes?.rate) refuse({ code: "geoEventsColumnUnclear", column: changes.label });
  const amounts = changes && numbersIn(table, changes, "money").values;
  const isWithheld = has(parseHeader(changes?.header ?? null), "withheld");

  const rows = table.positions.map((_, row): StatedGeoTest => {
    const [start, end, until] = dateFields.map((field, i) => {
      const date = dates[i * table.positions.length + row];
      if (field === "Until" && !isGiven(cellAt(field, row))) return 0;
      return date || refuseCell(field, row, isNumbered ? "period" : "date");
    });
    const amount = isGiven(cellAt("Spend change", row)) ? amounts?.[row] : undefined;
    const spendChange = amount && isWithheld ? -Math.abs(amount) : amount;
    const words = parseHeader(textAt("Kind", row, "kind"));
    const kind = kindOf(words);
    if (Number.isNaN(amount) || (has(words, "switchedOff", "cut", "toZero") && Number(spendChange) > 0))
      refuseCell("Spend change", row, "amount");
    if (!kind && words.terms.length > 0 && !isOnly(words, ["method", "effect"], "test", "filler"))
      refuseCell("Kind", row, "kind");
    // A market may be numbered 0, where an empty cell is known to be empty.
    const market = cellAt("Market", row) === 0 && !table.blanksMayBeZero ? "0" : textAt("Market", row, "markets");
    return {
      channel: textAt("Channel", row, "channel") || refuseCell("Channel", row, "channel"),
      markets: [market || refuseCell("Market", row, "markets")],
      start,
      end,
      until: until || undefined,
      spendChange,
      kind: kind === "unclear" ? refuseCell("Kind", row, "kind") : kind,
      spend: textAt("Spend column", row, "spend") || undefined,
      exclude: [textAt("Exclude", row, "markets")].filter(Boolean),
      accept: [textAt("Accept", row, "accept")].filter(Boolean),
    };
  });
  const tests = new Map<string, StatedGeoTest[]>();
  for (const row of rows) tests.set(geoTestKey(row), [...(tests.get(geoTestKey(row)) ?? []), row]);
  return [...tests.values()].map(asOneTest);
}

/** What makes two rows, or two sources, the same test. */
export function geoTestKey({ channel, start, end }: Pick<StatedGeoTest, "channel" | "start" | "end">): string {
  return `${channelKey(channel)} ${start} ${end}`;
}

/** The test under the regional table's own markets and spends. */
export function eventIn(regional: Regional, { markets, exclude = [], accept = [], ...test }: StatedGeoTest): GeoEvent {
  if (!(test.start <= test.end && test.end <= (test.until ?? Infinity))) refuse({ code: "geoDatesOutOfOrder" });
  const excluded = marketsNamed(regional, exclude);
  const tested = marketsNamed(regional, markets).filter((market) => !excluded.includes(market));
  if (tested.length === 0) refuse({ code: "geoAllExcluded" });
  const spends = regional.spends.map(({ name }) => name);
  const accepted = accept.flatMap((text) => (spends.includes(text) ? text : text.split(/[,;]/))).filter(isGiven);
  const isAccepted = (name: string): boolean => accepted.some((word) => keyOf(word) === keyOf(name));
  const unknown = accepted.find((word) => ![ACCEPT_GAP, ...spends].some((name) => keyOf(name) === keyOf(word)));
  if (unknown !== undefined) refuse({ code: "geoUnknownAcceptance", text: unknown.trim() });
  return {
    ...test,
    markets: tested,
    excluded,
    spend: (test.spend === undefined ? spendOfChannel(regional, test.channel) : spendHeaded(regional, test.spend))
      ?.name,
    acceptsGap: isAccepted(ACCEPT_GAP),
    acceptedSpends: spends.filter(isAccepted),
  };
}

/** Whether a table has the headers of regional tests, and none of their results or of a natural experiment. */
export function hasEventHeaders(headers: Cell[]): boolean {
  const fields = headers.map(fieldOf);
  const isResult = (header: Cell): boolean =>
    has(parseHeader(header), "roi", "cost", "effect", "sd", "interval") || eventFieldOf(header) === "Cause";
  return REQUIRED.every((field) => fields.includes(field)) && !headers.some(isResult);
}

function asOneTest(all: StatedGeoTest[]): StatedGeoTest {
  const rows = [...new Map(all.map((row) => [JSON.stringify(row), row])).values()];
  const agreed = <Key extends keyof StatedGeoTest>(column: Field, key: Key): StatedGeoTest[Key] => {
    const given = new Set(rows.map((row) => row[key]).filter((value) => value !== undefined));
    return given.size > 1 ? refuse({ code: "geoRowsDisagree", column }) : [...given][0];
  };
  const amounts = rows.flatMap(({ spendChange }) => spendChange ?? []);
  if (amounts.length > 1 && amounts.length < rows.length) refuse({ code: "geoRowsDisagree", column: "Spend change" });
  const areEqual = new Set(amounts).size <= 1;
  return {
    ...rows[0],
    markets: rows.flatMap(({ markets }) => markets),
    until: agreed("Until", "until"),
    kind: agreed("Kind", "kind"),
    spend: agreed("Spend column", "spend"),
    spendChange: areEqual ? amounts.at(0) : amounts.reduce((a, b) => a + b),
    mayBePartial: amounts.length === 1 && rows.length > 1,
    repeats: areEqual && amounts.length > 1 ? amounts.length : undefined,
    exclude: rows.flatMap(({ exclude = [] }) => exclude),
    accept: rows.flatMap(({ accept = [] }) => accept),
  };
}

/** A column that is not understood is passed over only if it can say nothing of markets, dates or money. */
function columnsOf({ columns }: LabelledTable): Map<Field, LabelledColumn> {
  const fields = new Map<Field, LabelledColumn>();
  const unclear = columns.filter((column) => {
    const field = fieldOf(column.header);
    if (field === undefined) return couldMatter(column);
    return fields.has(field) || !fields.set(field, column);
  });
  const until = fields.get("Until");
  if (until && !fields.has("End")) fields.set("End", until).delete("Until");
  for (const header of REQUIRED) if (!fields.has(header)) refuse({ code: "geoEventsLackColumn", header });
  return unclear.length > 0 ? refuse({ code: "geoEventsColumnUnclear", column: unclear[0].label }) : fields;
}

function couldMatter({ header, cells }: LabelledColumn): boolean {
  const isControl = (cell: Cell): boolean => isOnly(parseHeader(cell), ["control"], "market", "note");
  const says = has(parseHeader(header), "spend", "change", "control", "market", "duration", "transform");
  return cells.some(isGiven) && (says || cells.some(isControl));
}

function fieldOf(cell: Cell): Field | undefined {
  const header = parseHeader(cell);
  const key = keyOf(cell);
  if (/^(counted)?until$/.test(key)) return "Until";
  if (/^(excluded?|leaveout)(markets?|regions?|geos?)?$/.test(key)) return "Exclude";
  if (key === "spendcolumn") return "Spend column";
  if (key === "accept") return "Accept";
  if (isOnly(header, ["kind"], "test", "filler")) return "Kind";
  const moved: Tag[] = ["change", "incremental", "withheld"];
  const isSpend = isOnly(header, ["spend"], ...moved, "total", "advertising", "filler", ...UNIT_TAGS);
  if (isSpend && has(header, ...moved) && !has(header, "percent", "rate")) return "Spend change";
  const field = eventFieldOf(typeof cell === "string" ? cell.replace(/^\s*test[\s_]/i, "") : cell);
  return field === "Cause" ? undefined : field;
}
