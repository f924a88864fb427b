import { keyOf } from "../reading/cells";
import { channelKey } from "../reading/channel-names";
import { refuse } from "../refusal";
import type { Choices } from "./choices";
import type { Study } from "./study";

export interface Named {
  name: string;
  /** Its name without what a tool added, as `TV` is of `roi_TV`. */
  stem?: string;
}

/** What is known of names beyond their spelling. */
export interface Naming extends Pick<Choices, "aliases" | "dismissed"> {
  /** Names that stand for one channel, as its spend and its impressions do in weekly data. */
  pairs?: string[][];
  /** The channels of the models beside this one. */
  elsewhere?: ChannelIndex;
}

/** The one place where a name, from any table or typed choice, meets a model's channels. */
export class ChannelIndex {
  readonly names: string[];
  private readonly byKey = new Map<string, string | undefined>();
  private readonly aliases: Map<string, string>;
  private readonly dismissed: Set<string>;
  private readonly pairs: Map<string, string[]>;
  private readonly elsewhere?: ChannelIndex;

  constructor(channels: Named[], { aliases = {}, dismissed = [], pairs = [], elsewhere }: Naming = {}) {
    this.names = channels.map(({ name }) => name);
    // A stem that two channels share stands for neither.
    for (const { name, stem } of channels)
      if (stem) this.byKey.set(keyOf(stem), this.byKey.has(keyOf(stem)) ? undefined : name);
    for (const name of this.names) this.byKey.set(channelKey(name), name);
    this.aliases = new Map(Object.entries(aliases).map(([name, channel]) => [channelKey(name), channel]));
    this.dismissed = new Set(dismissed.map(channelKey));
    this.pairs = new Map(pairs.flatMap((names) => names.map((name) => [channelKey(name), names])));
    this.elsewhere = elsewhere;
  }

  /** The channel that is spelt so, give or take case and punctuation. */
  spelt(name: string): string | undefined {
    return this.byKey.get(channelKey(name));
  }

  /** The channel that a name in another table stands for. */
  find(name: string, stem?: string): string | undefined {
    const key = channelKey(name);
    const alias = this.aliases.get(key);
    const found = (alias && this.spelt(alias)) || this.byKey.get(key) || (stem && this.spelt(stem));
    if (found) return found;
    const [paired, rival] = new Set(this.pairs.get(key)?.flatMap((other) => this.spelt(other) ?? []));
    return rival === undefined ? paired : undefined;
  }

  /** The channel that a typed choice is about. It was typed for one of these, so its own spelling comes first. */
  typed(name: string): string | undefined {
    return this.spelt(name) ?? this.find(name);
  }

  /** Whether a name that matches no channel is known to be none of this model's. */
  isSetAside(name: string, stem?: string): boolean {
    return this.dismissed.has(channelKey(name)) || this.elsewhere?.find(name, stem) !== undefined;
  }
}

export type ChannelFinder = (name: string) => Study["channels"][number];

/** Finds the study's channel that a name means, and refuses a name that the model lacks. */
export function channelFinder(
  study: Study,
  index: ChannelIndex,
  where: "tests" | "plan" | "limits" | "argument",
): ChannelFinder {
  const byName = new Map(study.channels.map((channel) => [channel.name, channel]));
  return (name) =>
    byName.get((where === "argument" ? index.typed(name) : index.find(name)) as string) ??
    refuse({ code: "channelNotInModel", channel: name, where, channels: [...byName.keys()] });
}
