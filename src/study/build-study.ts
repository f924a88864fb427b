import { checkBreakEven } from "../bias/decision";
import type { Channel, Study, UnusableChannel } from "./study";
import { listOf, quote } from "../format";
import { type Refused, attempt, isRefused, orRefuse, refuse } from "../refusal";
import type { Table } from "../reading/cells";
import { TARGET_NEEDED, channelOf } from "./channel";
import { channelKey, isAllChannels } from "../reading/roi/channel-names";
import { type ChannelDetails, type Details, type DetailsTable, readDetails } from "../reading/roi/details";
import { frameOf } from "../reading/roi/frame";
import type { Estimate, Estimates } from "../reading/roi/layout";
import { isCentre } from "../reading/roi/meanings";
import { type RoiTable, readRoi } from "../reading/roi/read-roi";
import { say } from "../reporting/messages/message";

/** The tables behind a study, read but not yet set against a break-even. */
export interface Sources {
  roi: RoiTable;
  details: DetailsTable[];
  priors?: Estimates;
}

/** Below this, an "ROI" is more likely conversions per unit of spend. */
const CONVERSIONS_BELOW = 0.2;
/** Above this, the figures are more likely sales or percentage points. */
const IMPLAUSIBLE_ROI = 100;

/** Reads the optional tables that go with `roi`, saying which one a refusal is about. */
export function sourcesOf(
  roi: RoiTable,
  { details, prior, level }: { details: Table[]; prior?: Table; level?: number },
): Sources {
  const about = <Read>(which: string, read: () => Read | Refused): Read => {
    const result = attempt(read);
    return isRefused(result) ? refuse(`In the ${which}: ${say(result.refused)}`) : result;
  };
  return {
    roi,
    details: details.map((table) => about("details", () => readDetails(table))),
    priors:
      prior &&
      about(
        "prior",
        () =>
          readRoi(
            frameOf(prior, (header) => isCentre(header) || header.meaning === "priorMean"),
            { level },
            { distribution: "prior", expectsCosts: roi.areCosts },
          ).table,
      ),
  };
}

/** What VERDICTS reads from its arguments. */
export function readStudy(
  roi: Table,
  given: { breakEven?: number; details?: Table; prior?: Table; level?: number } = {},
): Study {
  const { table } = readRoi(frameOf(roi), { level: given.level });
  return studyOf(
    sourcesOf(orRefuse(table), { ...given, details: given.details ? [given.details] : [] }),
    given.breakEven,
  );
}

/** Joins the tables by channel. `breakEven` serves the channels that have none of their own. */
export function studyOf({ roi, details, priors }: Sources, breakEven?: number): Study {
  if (breakEven !== undefined) checkBreakEven(breakEven);
  if (priors && priors.areCosts !== roi.areCosts)
    refuse("One of the ROI table and the prior holds costs, and the other does not. Give both in the same measure.");
  const notes = [...roi.notes, ...details.flatMap((table) => table.notes)];
  const own = byChannel(roi.details);
  const given = details.map((table) => ({
    ...table,
    entries: matched(table.channels, roi.estimates, "details", notes, table.bareNames),
  }));
  const ownPriors = byChannel(roi.priors && !isRefused(roi.priors) ? roi.priors.estimates : []);
  const givenPriors = matched(pairedIfAlone(priors?.estimates, roi.estimates), roi.estimates, "prior", notes);

  const all = roi.estimates.map(({ name, reading }): Channel | UnusableChannel => {
    const key = channelKey(name);
    const merged = attempt(() =>
      given.reduce(
        (sofar, table) => mergeDetails(sofar, detailsIn(table.entries.get(key)), table.isFromRegression),
        detailsIn(own.get(key)),
      ),
    );
    const channel = attempt(() => {
      const prior =
        (givenPriors.get(key) ?? ownPriors.get(key))?.reading ?? (isRefused(roi.priors) ? roi.priors : undefined);
      const read = channelOf({
        name,
        reading: orRefuse(reading),
        details: orRefuse(merged),
        prior,
        isCost: roi.areCosts,
        breakEven,
      });
      const ownDetails = own.get(key)?.details;
      const isLeastSquares = ownDetails !== undefined && !isRefused(ownDetails) && ownDetails.olsSe !== undefined;
      return isLeastSquares && !read.prior ? { ...read, prior: "none" as const } : read;
    });
    return isRefused(channel) ? { name, spend: isRefused(merged) ? undefined : merged.spend, ...channel } : channel;
  });
  const usable = all.filter((channel): channel is Channel => !isRefused(channel));
  if (usable.length === 0 && all.some((channel) => isRefused(channel) && channel.refused === TARGET_NEEDED))
    refuse(TARGET_NEEDED);
  const total = all.length > 1 ? all.find(({ name }) => isAllChannels(name)) : undefined;
  return { channels: all.filter((channel) => channel !== total), total, notes: [...notes, ...scaleNotes(usable)] };
}

function byChannel<Item extends { name: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [channelKey(item.name), item]));
}

/** A misspelt name would silently drop a benchmark or a prior, so strays are reported, and all strays refused. */
function matched<Item extends { name: string }>(
  items: Item[] = [],
  estimates: Estimate[],
  table: string,
  notes: string[],
  bareNames: string[] = [],
): Map<string, Item> {
  const known = byChannel(estimates);
  const strays = items.filter(({ name }) => !known.has(channelKey(name))).map(({ name }) => quote(name));
  if (strays.length > 0 && strays.length === items.length && !bareNames.some((name) => known.has(channelKey(name)))) {
    refuse(
      `No channel in the ${table} (${listOf(strays, 2)}) matches one in the ROI table, such as ${quote(estimates[0].name)}. Spell the names alike.`,
    );
  }
  if (strays.length > 0) notes.push(`Not used, because no channel has that name: ${listOf(strays)} in the ${table}.`);
  return byChannel(items);
}

/** One column of prior draws beside one column of posterior draws needs no matching name, unless it names a channel. */
function pairedIfAlone(priors: Estimate[] | undefined, estimates: Estimate[]): Estimate[] | undefined {
  const isGeneric = (name: string): boolean => /prior|posterior|draws|^(roi|roas|cpa|this channel)$/i.test(name);
  const areAlone = priors?.length === 1 && estimates.length === 1;
  return areAlone && (isGeneric(priors[0].name) || isGeneric(estimates[0].name))
    ? [{ ...priors[0], name: estimates[0].name }]
    : priors;
}

function detailsIn(entry: ChannelDetails | undefined): Details {
  return entry ? orRefuse(entry.details) : { benchmarks: [] };
}

/** The second table's figures win, unless it is a regression's, and both tables' benchmarks count. */
function mergeDetails(first: Details, second: Details, isFromRegression: boolean): Details {
  const [weaker, stronger] = isFromRegression ? [second, first] : [first, second];
  const setsHurdle = stronger.breakEven !== undefined || stronger.margin !== undefined;
  return {
    ...weaker,
    ...(setsHurdle ? { breakEven: undefined, margin: undefined } : {}),
    ...Object.fromEntries(Object.entries(stronger).filter(([, value]) => value !== undefined)),
    benchmarks: [...first.benchmarks, ...second.benchmarks],
  };
}

function scaleNotes(channels: Channel[]): string[] {
  const atDefault =
    channels.length > 0 && channels.every(({ breakEven, target }) => breakEven === 1 && target === undefined);
  if (!atDefault) return [];
  if (channels.every(({ posterior }) => posterior.estimate < CONVERSIONS_BELOW)) {
    return [
      `Every ROI is below ${CONVERSIONS_BELOW}, so the outcome may be conversions rather than revenue. If so, set the break-even to 1 / the value of a conversion.`,
    ];
  }
  const areLarge = channels.some(({ posterior }) => posterior.estimate > IMPLAUSIBLE_ROI);
  return areLarge
    ? [
        `An ROI above ${IMPLAUSIBLE_ROI} is unusual. Check that the table holds ROIs as ratios, and not sales, spend or percentage points.`,
      ]
    : [];
}
