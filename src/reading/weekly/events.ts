import { type Message, refuse } from "../../refusal";
import type { SpendEvent } from "../../regression/shock-tests";
import type { WeeklyData } from "../../regression/weekly-data";
import { type Cell, type Table, isError, isMissing, keyOf, textOf } from "../cells";
import { channelKey } from "../channel-names";
import { differ } from "../column-doubts";
import { isDateText, readDates } from "../table/dates";
import type { LabelledColumn, LabelledTable } from "../table/labelled-table";
import { readTable } from "../table/read-table";
import { isOnly, parseHeader } from "../vocabulary/header";
import { isGiven, refuseEntry } from "./columns";

/** One row of an events table. With no cause it does not count. */
export interface EventRow {
  channel: string;
  start: number;
  end: number;
  cause?: string;
  market?: string;
}

const HEADERS = {
  Start: /^((start|begin|first)(date|week|day|month)?|from|datefrom)$/,
  End: /^((end|last)(date|week|day|month)?|to|until|dateto)$/,
  Cause: /^(cause|reason|why|grund|ursache|causa)\??$/,
};
type Field = "Channel" | "Market" | keyof typeof HEADERS;

const NO_CAUSE =
  /^(tb[cd]|unknown( cause| reason)?|unsure|not (known|sure)|no (idea|cause)|(i |we )?(do ?n.?t|do not) know)\W*$/i;
/** "Unrelated to demand" and "demand-side platform" don't blame demand. */
const NOT_DEMAND =
  /\b(nothing to do with|unrelated to|not (related to|due to|because of|about|driven by)|regardless of|independent of|not)( \w+)? (demand|sales|season\w*|performance)|demand[- ](side|gen\w*)|sales (team|house|rep\w*|director|manager)/gi;
const MOVED =
  "low|lower|weak|slow|poor|soft|bad|down|high|higher|strong|good|peak\\w*|quiet|busy|fell|fall\\w*|drop\\w*|dip\\w*|declin\\w*|slump\\w*|rose|ris\\w*|surg\\w*";
const RESULTS = "sales|revenue|orders|bookings|business|trading|traffic|conversions|results|performance|roi|roas";
const ABOUT_DEMAND = new RegExp(
  [
    "\\b(demand|demanda|demande|nachfrage|seasonal\\w*|season|saison|christmas|xmas|black friday|easter|ramadan|covid\\S*|pandemic|lockdown|recession|underperform\\w*)\\b",
    "\\b(out of stock|stock-?outs?|sold out|(product|new) launch|promotion|price (cut|rise|increase)|(stores?|shops?) (were )?closed)\\b",
    `\\b(${MOVED})( in)? (${RESULTS})\\b`,
    `\\b(${RESULTS})( (was|were|is|are|had|been|too|very))* (${MOVED})\\b`,
  ].join("|"),
  "i",
);

/** Which part of an event a header names. */
export function eventFieldOf(header: Cell): Field | undefined {
  const parsed = parseHeader(header);
  if (parsed.whole?.name === "name" && keyOf(header) !== "name") return "Channel";
  if (isOnly(parsed, ["market"], "test", "name", "counter")) return "Market";
  return (Object.keys(HEADERS) as (keyof typeof HEADERS)[]).find((field) => HEADERS[field].test(keyOf(header)));
}

/** The one table in a range of events. A second could hold an event that fails. */
export function eventsTable(events: Table, fieldOf: (header: Cell) => string | undefined): LabelledTable {
  const table = readTable(events, {
    isKnown: (header) => fieldOf(header) !== undefined,
    isData: (cells) => cells.some(isDateText),
  });
  const second = table.further.find(({ positions }) => positions.length > 0);
  return second ? refuse({ code: "secondWeeklyBlock", row: second.positions[0] }) : table;
}

/** The rows of a table headed Channel, Start, End, Cause and optionally Market that have a cause. */
export function readEventRows(events: Table): EventRow[] {
  const table = eventsTable(events, eventFieldOf);
  const headed = (field: Field): LabelledColumn[] =>
    table.columns.filter(({ header }) => eventFieldOf(header) === field);
  const [channel, start, end] = (["Channel", "Start", "End", "Cause"] as const).map(
    (header) => headed(header)[0] ?? refuse({ code: "eventsLackColumn", header }),
  );
  for (const [first, ...others] of (["Channel", "Start", "End"] as const).map(headed)) {
    const rival = others.find((other) => differ(other, first));
    if (rival) refuse({ code: "eventsColumnTwice", labels: [first.label, rival.label] });
  }
  const textAt = (column: LabelledColumn, row: number): string => {
    const cell = column.cells[row];
    return isError(cell) ? refuseEntry(table, column, row, "text") : isGiven(cell) ? textOf(cell) : "";
  };
  // The two columns together may show which of day and month comes first.
  const dates = readDates([...start.cells, ...end.cells], start.label).values;
  return table.positions.flatMap((_, row) => {
    // A spilled SHOCKS cannot be typed in, so its causes go in a second column of that name.
    const cause = headed("Cause")
      .map((column) => textAt(column, row))
      .find(isCause);
    if (cause === undefined) return [];
    const event = { channel: textAt(channel, row), start: dates[row], end: dates[table.positions.length + row], cause };
    // A market may be numbered 0, where an empty cell is known to be empty.
    const markets = headed("Market").flatMap((column) =>
      column.cells[row] === 0 && !table.blanksMayBeZero ? "0" : textAt(column, row) || [],
    );
    return markets.length > 0 ? markets.map((market) => ({ ...event, market })) : [event];
  });
}

/** Why a cause cannot make an experiment, if it cannot: sales would have moved without any change in spend. */
export function objectionTo(cause: string): Message | undefined {
  return ABOUT_DEMAND.test(cause.replace(NOT_DEMAND, "")) ? { code: "causeIsDemand", cause } : undefined;
}

/**
 * The events that have a cause, under the data's own names for channels and markets. The same dates in several markets
 * are one event, since those markets share that time's noise.
 */
export function eventsOf(rows: EventRow[], data: WeeklyData): SpendEvent[] {
  const channels = data.channels.map(({ name }) => name);
  const events = new Map<string, SpendEvent>();
  for (const { start, end, cause = "", ...row } of rows) {
    if (!isCause(cause)) continue;
    const objection = objectionTo(cause);
    if (objection) refuse(objection);
    const channel = spelledAs(row.channel, channels);
    if (!(start <= end)) refuse({ code: "eventLacksDates", channel });
    const named = row.market === undefined ? undefined : spelledAs(row.market, data.market?.labels ?? []);
    const isAll =
      named === undefined || (!data.market?.labels.includes(named) && /^(all|allmarkets|national)$/.test(keyOf(named)));
    const key = JSON.stringify([channel, start, end, isAll]);
    const event = events.get(key) ?? { channel, start, end, cause, markets: [] };
    if (!isAll && !event.markets.includes(named)) event.markets.push(named);
    events.set(key, event);
  }
  return events.size > 0 ? [...events.values()] : refuse({ code: "noEventHasACause" });
}

/** "Unknown" and the like are none. */
export function isCause(text: string): boolean {
  return /\p{L}/u.test(text) && !isMissing(text) && !NO_CAUSE.test(text.trim());
}

function spelledAs(name: string, names: string[]): string {
  return names.includes(name) ? name : (names.find((each) => channelKey(each) === channelKey(name)) ?? name);
}
