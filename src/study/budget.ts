import { sum } from "../numerics/moments";
import type { StatedRanges } from "../reading/plan/read-limits";
import type { StatedPlan } from "../reading/plan/read-plan";
import type { Total } from "../reading/plan/read-total";
import { areOneCurrency } from "../reading/vocabulary/units";
import { refuse } from "../refusal";
import { type ChannelFinder, type ChannelIndex, channelFinder } from "./channel-index";
import { type Plan, planOf } from "./plan";
import { DUST, type Limits, type Room, isOtherSpend, refuseWithoutSpend, roomAround } from "./rooms";
import type { Study } from "./study";
import { channelTyped } from "./unused-choices";

/** What is asked of an allocation. */
export interface Budget {
  /** Absent when the total is free. */
  total?: Total;
  /** How far a channel may move either way, as a share of its spend. */
  limit?: number;
  /** Each channel stays between today's spend and that of the analysis' own plan. */
  isWithinPlan?: boolean;
}

/** A larger limit is more likely to be in percentage points, and a larger total to be money. */
export const LARGEST_SHARE = 3;
/** Limits that are all this many times off today's spend are in other units, or for another period. */
const OTHER_UNITS = 40;

/** What sets the limits: a plan to stay within, else a table, else the share. A lock overrides them all. */
export interface GivenLimits extends Omit<Budget, "isWithinPlan"> {
  within?: Plan;
  stated?: StatedRanges | StatedPlan;
  locked?: string[];
}

export function limitsOf(study: Study, index: ChannelIndex, given: GivenLimits): Limits {
  const { total, stated, limit, locked = [] } = given;
  if (limit !== undefined && !(limit > 0 && limit <= LARGEST_SHARE))
    refuse({ code: "limitOutOfRange", limit, most: LARGEST_SHARE });
  const find = channelFinder(study, index, "limits");
  const names = locked.map((name) => channelTyped(name, "locked", index));
  if (stated && "moves" in stated && limit !== undefined) refuse({ code: "limitBesidePlan" });
  const plan = stated && "moves" in stated ? planOf(study, stated, find) : given.within;
  const table = stated && "ranges" in stated ? stated : undefined;
  const unclear = table?.amongZeros.find((name) => index.find(name));
  if (unclear) refuse({ code: "maximumMayBeEmpty", channel: unclear });
  const unlocked = plan
    ? roomsWithin(plan, study)
    : table
      ? roomsByTable(study, table, find, limit)
      : study.channels.map(({ spend }) => roomAround(spend, limit));
  // A plan's total leaves out the channels that it does not list, where their spend is for another period.
  const lacking = study.channels.filter((_, i) => unlocked[i].spend === undefined && !plan);
  const spend = lacking.length > 0 ? undefined : sum(unlocked.map((room) => room.spend ?? 0));
  return {
    rooms: unlocked.map((room, i) =>
      names.includes(study.channels[i].name) ? { spend: room.spend, low: 0, high: 0, setBy: "lock" } : room,
    ),
    spend,
    change: total && changeOfTotal(total, spend, lacking),
    notes: plan?.notes ?? [],
  };
}

function changeOfTotal({ size, unit }: Total, spend: number | undefined, lacking: Study["channels"]): number {
  if (unit === "share" && size === 1) return 0;
  if (spend === undefined) refuseWithoutSpend(lacking);
  const isSmall = unit === "either" && size <= LARGEST_SHARE;
  // Beside spends in millions, 0.9 could be either.
  if (isSmall && spend > 0 && spend < 10 * LARGEST_SHARE) refuse({ code: "totalMayBeShare", size });
  const change = (unit === "share" || isSmall ? size * spend : size) - spend;
  return Math.abs(change) > DUST * spend ? change : 0;
}

/** A channel that the table does not list keeps the share, and so does a limit that it leaves empty. */
function roomsByTable(study: Study, stated: StatedRanges, find: ChannelFinder, limit?: number): Room[] {
  const rooms = study.channels.map(({ spend }) => roomAround(spend, limit));
  const [own, models] = [stated.currency, study.provenance?.currency];
  if (own && models && !areOneCurrency(own, models))
    refuse({ code: "twoCurrencies", label: stated.label, currencies: [own, models] });
  const ratios: number[] = [];
  const listed = new Set<number>();
  for (const { channel, least, most, current, mayBeEmpty } of stated.ranges) {
    const at = study.channels.indexOf(find(channel));
    if (listed.has(at)) refuse({ code: "channelTwiceInLimits", channel });
    listed.add(at);
    if (least !== undefined && most !== undefined && least > most)
      refuse({ code: "minimumAboveMaximum", channel, least, most });
    const { spend = current } = rooms[at];
    if (spend === undefined) continue;
    if (current && isOtherSpend(current, spend)) refuse({ code: "limitsOtherSpend", channel, current, spend });
    ratios.push(...[least, most].flatMap((amount) => (amount && spend ? amount / spend : [])));
    const usual = roomAround(spend, limit);
    const low = least === undefined ? Math.min(usual.low, (most ?? Infinity) - spend) : least - spend;
    const high = most === undefined ? Math.max(usual.high, low) : most - spend;
    rooms[at] = (least ?? most) === undefined ? usual : { spend, low, high, setBy: "table", mayBeEmpty };
  }
  const areOff = ratios.every((ratio) => ratio < 1 / OTHER_UNITS) || ratios.every((ratio) => ratio > OTHER_UNITS);
  const isOutside = ({ low, high }: Room): boolean => low > 0 || high < 0;
  if (areOff && ratios.length > 0 && !stated.isScaleStated && (ratios.length > 1 || rooms.some(isOutside)))
    refuse({ code: "limitsOtherUnits", ratio: ratios[0] });
  return rooms;
}

/** Each channel stays between today's spend and the plan's. */
function roomsWithin(plan: Plan, study: Study): Room[] {
  const moves = new Map(plan.moves.map((move) => [move.channel, move]));
  // A plan for a week cannot be added to the model's spend over years.
  const hasOwnPeriod = study.channels.some(({ name, spend = 0 }) => isOtherSpend(moves.get(name)?.current, spend));
  return study.channels.map(({ name, spend }): Room => {
    const { change = 0, current = hasOwnPeriod ? undefined : spend } = moves.get(name) ?? {};
    return { spend: current, low: Math.min(0, change), high: Math.max(0, change), setBy: "plan" };
  });
}
