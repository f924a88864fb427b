import { ownValue } from "../own-value";
import { channelKey } from "../reading/channel-names";
import { refuse } from "../refusal";
import type { Study } from "./study";

/** The model's channel that each other name stands for. */
export type Aliases = Record<string, string>;

/** Finds the channel that a name means, and refuses a name that the model lacks. */
export function channelFinder(
  { channels }: Study,
  where: "tests" | "plan" | "argument",
  aliases: Aliases = {},
): (name: string) => Study["channels"][number] {
  const byKey = new Map(channels.map((channel) => [channelKey(channel.name), channel]));
  return (name) =>
    byKey.get(channelKey(ownValue(aliases, name) ?? name)) ??
    refuse({ code: "channelNotInModel", channel: name, where, channels: channels.map((channel) => channel.name) });
}
