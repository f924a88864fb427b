import { countOf, listOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { type Refused, refuse } from "../../refusal";
import { type Account, markUsed } from "./account";
import { type Named, channelsAmong } from "./channel-names";
import { type Sheet, nameColumn } from "./columns";
import { locate } from "./frame";
import { groupByChannel } from "./groups";
import { MEANINGS } from "./meanings";

/** The name of a channel that came without one. */
export const UNNAMED = "This channel";

/** Keeps the channels, within the limit, and accounts for the names that are something else. */
export function onlyChannels<Item>(
  candidates: Named<Item>[],
  account: Account,
): { channels: Named<Item>[]; areCosts: boolean } {
  const { channels, others, areCosts } = channelsAmong(candidates);
  checkLimit("channels", channels.length);
  if (others.length > 0)
    account.skipped.push(
      `${countOf(others.length, "name that is no channel", "names that are no channels")}: ${listOf(others.map(quote))}`,
    );
  return { channels, areCosts };
}

/** Each channel's rows, in a table that names channels down a column. Rows with no name are refused together. */
export function channelRows(
  sheet: Sheet,
  account: Account,
): { channels: Named<number[] | Refused>[]; areCosts: boolean } {
  const names = nameColumn(sheet);
  markUsed(account, names, MEANINGS.name);
  const candidates = groupByChannel(sheet, names).map(({ name, rows }): Named<number[] | Refused> => {
    if (!names || name !== "") return { name: name || UNNAMED, item: rows };
    return {
      name: "(no name)",
      item: {
        refused: `There are figures but no channel name at ${locate(sheet, rows[0])}. Name that row, or clear it.`,
      },
    };
  });
  return onlyChannels(candidates, account);
}

export function onlyRow(rows: number[] | Refused, sheet: Sheet): number {
  if (!Array.isArray(rows)) refuse(rows.refused);
  if (rows.length > 1)
    refuse(
      `It appears more than once, at ${locate(sheet, rows[0])} and ${locate(sheet, rows[1])}. Keep one row, or name them differently.`,
    );
  return rows[0];
}
