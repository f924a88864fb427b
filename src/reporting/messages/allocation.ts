import { countOf, formatNumber, formatPercent, quote } from "../../format";
import type { Place } from "../../place";
import { describePlace } from "./table";
import { type Catalogue, namesOf } from "./voice";

/** About a total to allocate, and the limits on each channel. */
export const ALLOCATION = {
  allocationNeedsSpend: ({ channels }: { channels: string[] }, voice) =>
    `A plan starts from today's spend, and none is known for ${namesOf(channels, voice, 2)}. Add a Spend column to the model's table or the details, and leave out any channel that has no spend.`,
  totalUnclear: ({ text }: { text: string }, voice) =>
    `${voice.cell(text)} is not a total. Give the new total spend, a share of today's such as 90%, or "same". Leave it out to spend whatever pays.`,
  totalMayBeShare: ({ size }: { size: number }) =>
    `Beside spends this small, a total of ${size} may be an amount or ${formatPercent(size)} of today's. Give it as text, with a % or a currency sign, such as "90%" or "$${size}".`,
  totalBeyondLimits: (
    { total, reach, held, lacksMarginal }: { total: number; reach: number; held: number; lacksMarginal: boolean },
    voice,
  ) =>
    [
      `The limits allow a total of ${total > reach ? "at most" : "at least"} ${voice.money(reach)}, and ${voice.money(total)} was asked for.`,
      held > 0 && `${countOf(held, "channel")} must stay put.`,
      lacksMarginal && "A channel needs a Marginal ROI to rise.",
      `Widen the limits${voice.face === "command" ? ` with ${voice.option("limit")}` : ""}, or give a total within them.`,
    ]
      .filter(Boolean)
      .join(" "),
  limitOutOfRange: ({ limit, most }: { limit: number; most: number }) =>
    `A limit of ${limit} is not a share of spend. Give one above 0 and up to ${formatPercent(most)}, such as 30% or 0.3, or give a table of Min spend and Max spend.`,
  limitBesidePlan: (_: object, { face, option }) =>
    `The limits are a plan, which leaves no channel for ${face === "command" ? option("limit") : "a share either way"} to apply to. Give one or the other.`,
  limitsWithoutColumns: () =>
    "No header in the limits gives a limit. Give Channel with Min spend and Max spend, or a plan with Channel and Change. Include the header row.",
  limitsNotInMoney: ({ label }: { label: string }) =>
    `In the limits, ${quote(label)} is not a spend in money. Give the least and the most that each channel may spend, under Min spend and Max spend.`,
  limitBelowZero: ({ label, place }: { label: string; place: Place }) =>
    `In the limits, ${quote(label)} is below 0 at ${describePlace(place)}. Give the spend itself, and not the change in it.`,
  minimumAboveMaximum: ({ channel, least, most }: { channel: string; least: number; most: number }, voice) =>
    `In the limits, the minimum of ${voice.channel(channel)} (${voice.money(least)}) is above its maximum (${voice.money(most)}). Lower its Min spend, or raise its Max spend.`,
  maximumMayBeEmpty: ({ channel }: { channel: string }, voice) =>
    `In the limits, the maximum of ${voice.channel(channel)} is 0 or empty, and a formula cannot tell which. Fill it in, or leave the row out. To stop the channel, type '0 there, as text.`,
  minimumMayBeEmpty: () => "Its Min spend was read as 0, as an empty cell may be. Fill it in to cut less.",
  channelTwiceInLimits: ({ channel }: { channel: string }, voice) =>
    `${voice.channel(channel)} stands twice in the limits. Give one row for each channel.`,
  limitsOtherSpend: ({ channel, current, spend }: { channel: string; current: number; spend: number }, voice) =>
    `The limits have ${voice.channel(channel)} spend ${voice.money(current)} today, and the model ${voice.money(spend)}. Give limits for the model's period, or give that Spend in the details too.`,
  limitsOtherUnits: ({ ratio }: { ratio: number }) =>
    `The limits are about ${formatNumber(ratio)} times today's spend, so they seem to be in other units. Give them in money for the model's period, with any unit in the header, such as Max spend ($k).`,
} satisfies Catalogue;
