import { markOf } from "../memory";
import { ownValue } from "../own-value";
import { channelKey } from "../reading/channel-names";
import type { ReadingAccount } from "../reading/roi/account";
import { refuse } from "../refusal";
import { type Answers, answer } from "./answers";
import type { Change, Choices, TableChoices } from "./choices";

// "These are multiples" is true of 2.4, and not of the 240 that is pasted over it. So an answer about a table's figures
// keeps their size beside it, and is asked about again when that changes. It is never just dropped, since the table
// may then raise no doubt and read better than it is.

/** A column, with the size of its largest figure. */
export type SizedColumn = Pick<ReadingAccount["columns"][number], "id" | "label" | "usedAs" | "size">;

/** What is said of a whole table's figures, and what of one column's. */
const OF_TABLE = ["units", "measure", "marginalUnits", "regressionScale", "confirmed", "leftOut"] as const;
const OF_COLUMN = ["meanings", "scales"] as const;
/** A model that is run again moves less than this, and another unit or measure more. */
const MOST_DRIFT = 5;
/** Each is a row on a written sheet. Columns that are not known to be in use only fill up to the lower limit. */
const MOST_KEPT = { used: 60, any: 12 };

/** What the tables held when an answer was given. */
export interface AnswerBasis {
  /** By the id of their source. */
  columns: Partial<Record<string, SizedColumn[]>>;
  /** The mark of the model's channels, if it could be read. */
  channels?: string;
}

/** The change, with the sizes of the figures that it speaks of, and the channels that it says a name is none of. */
export function withBasis(change: Change, { columns, channels }: AnswerBasis): Change {
  const tables = Object.entries(change.tables ?? {}).map(([source, said]) => {
    const sizes = said && sizesBehind(said as TableChoices, ownValue(columns, source) ?? []);
    return [source, sizes?.length ? { sizes: Object.fromEntries(sizes), ...said } : said];
  });
  return {
    ...change,
    ...(tables.length > 0 && { tables: Object.fromEntries(tables) }),
    ...(change.dismissed && { dismissedAmong: Object.fromEntries(change.dismissed.map((name) => [name, channels])) }),
  };
}

export function markOfChannels(channels: { name: string }[]): string {
  const keys = channels.map(({ name }) => channelKey(name));
  return markOf(keys.sort().join());
}

/** "It is none of these" says nothing of a channel that came or was renamed later, so the name is asked about again. */
export function stillDismissed({ dismissed, dismissedAmong }: Choices, channels?: string): string[] | undefined {
  return dismissed?.filter(
    (name) => channels === undefined || (ownValue(dismissedAmong, name) ?? channels) === channels,
  );
}

function sizesBehind(said: TableChoices, columns: SizedColumn[]): [string, number][] {
  const sized = columns.filter(({ size }) => size);
  const used = sized.filter(({ usedAs }) => usedAs).slice(0, MOST_KEPT.used);
  const others = sized.filter(({ usedAs }) => !usedAs).slice(0, Math.max(0, MOST_KEPT.any - used.length));
  return [...(speaksOfTable(said) ? [...used, ...others] : []), ...sized.filter(({ id }) => speaksOf(id, said))].map(
    ({ id, size }) => [id, size as number],
  );
}

function speaksOfTable(said: TableChoices): boolean {
  return OF_TABLE.some((choice) => said[choice] !== undefined);
}

function speaksOf(id: string, said: TableChoices): boolean {
  return OF_COLUMN.some((choice) => ![undefined, "ignore"].includes(ownValue<unknown>(said[choice], id) as string));
}

/** Refuses a table whose figures are no longer those that its choices were about. Choices with no sizes always hold. */
export function checkAnswersHold(sourceId: string, choices: TableChoices, columns: SizedColumn[]): void {
  const kept = Object.entries(choices.sizes ?? {}).filter(([id]) => speaksOfTable(choices) || speaksOf(id, choices));
  if (kept.length === 0 || columns.length === 0) return;
  const today = new Map(columns.map((column) => [column.id, column]));
  const moved = kept.filter(([id, was]) => {
    const size = today.get(id)?.size;
    return size && Math.max(size / was, was / size) > MOST_DRIFT;
  });
  const areAllGone = speaksOfTable(choices) && kept.every(([id]) => !today.has(id));
  if (moved.length === 0 && !areAllGone) return;
  const [[id, was] = []] = moved;
  const { label, size: now } = today.get(id as string) ?? {};
  const gone = kept.flatMap(([each]) => (today.has(each) ? [] : [[each, undefined]]));
  refuse({
    code: "answerOutdated",
    ...{ sourceId, ids: moved.map(([each]) => each), label, was, now },
    sizes: Object.fromEntries([
      ...gone,
      ...sizesBehind(choices, columns),
      ...moved.map(([each]) => [each, today.get(each)?.size]),
    ]),
  });
}

/** That what was said holds for today's figures too, or that the table is to be read without it. */
export function answersToOutdated(source: string, ids: string[], sizes: Record<string, number | undefined>): Answers {
  const none = (keys: readonly string[]): object => Object.fromEntries(keys.map((key) => [key, undefined]));
  const forgotten = { ...none(OF_TABLE), meanings: none(ids), scales: none(ids), sizes: none(ids) };
  return {
    answers: [
      answer("forget", { tables: { [source]: forgotten } }),
      answer("stillHolds", { tables: { [source]: { sizes } } }),
    ],
  };
}
