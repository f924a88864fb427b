import type { Table } from "../reading/cells";
import { channelKey } from "../reading/channel-names";
import { pairedChannelNames } from "../reading/weekly/role-advice";
import type { ColumnRole } from "../reading/weekly/roles";
import { isRefused } from "../refusal";
import { readingFor } from "./build-study";
import type { StudyChoices } from "./choices";
import type { Aliases } from "./named-channel";

const textKeys = new WeakMap<Table, Set<string>>();

/**
 * The model's name for each weekly column that the roles pair with it. A channel that is measured in impressions has
 * a spend column too, and a model may go by either name.
 */
export function pairedAliases(roles: ColumnRole[], roi: Table, choices: StudyChoices): Aliases {
  const groups = Object.entries(pairedChannelNames(roles)).map(([name, others]) => [name, ...others]);
  if (groups.length === 0) return {};
  const { read } = readingFor(roi, choices);
  // A table of several models has no one list of channels, but their names are among its cells.
  const known = isRefused(read) ? keysOfTextIn(roi) : new Set(read.roi.channels.map(({ name }) => channelKey(name)));
  return Object.fromEntries(
    groups.flatMap((names) => {
      const [own, ...rivals] = names.filter((name) => known.has(channelKey(name)));
      if (own === undefined || rivals.length > 0) return [];
      return names.filter((name) => name !== own).map((name) => [name, own]);
    }),
  );
}

function keysOfTextIn(table: Table): Set<string> {
  const known = textKeys.get(table);
  if (known) return known;
  const texts = new Set<string>();
  for (const row of table.rows)
    for (let i = 0; i < row.length; i++) if (typeof row.at(i) === "string") texts.add(row.at(i) as string);
  const keys = new Set([...texts].map(channelKey));
  textKeys.set(table, keys);
  return keys;
}
