import { orRefuse } from "../refusal";
import { type Judgement, isAssessed } from "./judge";

/** The channels that have a lift test. If none of them can be assessed, the first one's reason refuses them all. */
export function testedChannels(channels: Judgement[], names: { has(name: string): boolean }): Judgement[] {
  const tested = channels.filter(({ channel }) => names.has(channel.name));
  if (!tested.some(isAssessed)) orRefuse(tested[0]?.channel ?? { refused: { code: "noTests" } });
  return tested;
}
