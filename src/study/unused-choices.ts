import { isRefused, refuse } from "../refusal";
import type { ChannelIndex } from "./channel-index";
import type { Choices, KeptByName } from "./choices";
import type { Study } from "./study";

// A choice that applies to nothing would leave the user thinking that the verdicts allow for it.

export function checkChoicesFitChannels(choices: Choices, index: ChannelIndex): void {
  const { margins = {}, typedBenchmarks = {}, withoutPrior = [], aliases = {} } = choices;
  const typed = { margins: Object.keys(margins), typedBenchmarks: Object.keys(typedBenchmarks), withoutPrior };
  const channels = index.names;
  for (const [alias, name] of Object.entries(aliases))
    if (!index.spelt(name)) refuse({ code: "choiceFitsNoChannel", choice: "aliases", name, alias, channels });
  for (const choice of Object.keys(typed) as (keyof typeof typed)[])
    for (const name of typed[choice]) channelTyped(name, choice, index);
}

/** The channel that something was typed for, which may since have been respelt. */
export function channelTyped(
  name: string,
  choice: "margins" | "typedBenchmarks" | "withoutPrior" | "locked" | KeptByName,
  index: ChannelIndex,
): string {
  return index.typed(name) ?? refuse({ code: "choiceFitsNoChannel", choice, name, channels: index.names });
}

export function checkHurdlesFitMeasure(choices: Choices, studies: Study[]): void {
  const { margin, margins = {}, targetCost, targetMayBeIdle } = choices;
  const channels = studies.flatMap(({ channels }) => channels);
  const areCosts = channels.flatMap((channel) => (isRefused(channel) ? [] : channel.target !== undefined));
  if (areCosts.length === 0) return;
  if (targetCost && !targetMayBeIdle && !areCosts.includes(true)) refuse({ code: "targetCostForRois" });
  if ((margin || Object.keys(margins).length > 0) && !areCosts.includes(false))
    refuse({ code: "marginForCost", isTyped: true });
}
