import { channelKey } from "../reading/channel-names";
import type { ChannelDetails, Details } from "../reading/roi/details";
import type { ChannelReading, Reading } from "../reading/roi/estimates";
import { type Refused, attempt, isRefused, orRefuse } from "../refusal";
import { ChannelIndex } from "./channel-index";
import type { Choices } from "./choices";
import { type Hurdles, hasHurdle } from "./hurdles";
import { type Matches, type Stray, checkSomeMatch, matched } from "./matching";
import type { Readings } from "./sources";

/** What all the tables and typed choices say about one channel. */
export interface ChannelFacts extends ChannelReading {
  details: Details | Refused;
  /** Each table's margin or break-even for it, and each that was typed. */
  hurdles: Hurdles[];
  typedBenchmarks: number[];
  prior?: Reading | Refused;
  /** Its estimate is a regression's own, which has no prior. */
  isLeastSquares: boolean;
}

/** Gathers each channel's details and prior by name, and the names that match no channel. */
export function factsByChannel(
  readings: Readings,
  index: ChannelIndex,
  { margins = {}, typedBenchmarks = {}, withoutPrior = [] }: Choices,
): { channels: ChannelFacts[]; strays: Stray<ChannelDetails | ChannelReading>[] } {
  const { roi, details } = readings;
  const matches = matchesOf(readings, index);
  matches.details.forEach((match, i) => checkSomeMatch(match, index, details[i].bareNames));
  checkSomeMatch(matches.priors, index);
  const [unreadPriors, priorRows] = isRefused(roi.priors) ? [roi.priors, []] : [undefined, roi.priors?.channels ?? []];
  // The model's own rows go by its own names, whatever they may stand for in another table.
  const plain = roi.details.length + priorRows.length > 0 ? new ChannelIndex(roi.channels) : index;
  const own = matched(roi.details, plain, "details").byChannel;
  const ownPriors = matched(priorRows, plain, "prior").byChannel;
  const [typedMargins, typedBiases] = [margins, typedBenchmarks].map((typed) =>
    Object.entries(typed).map(([name, value]) => ({ channel: index.typed(name), value })),
  );
  const withoutPriors = withoutPrior.map((name) => index.typed(name));

  const channels = roi.channels.map((estimate): ChannelFacts => {
    const { name } = estimate;
    const typed = (all: typeof typedMargins): number[] =>
      all.flatMap(({ channel, value }) => (channel === name ? value : []));
    const hasPrior = !withoutPriors.includes(name);
    const merged = attempt(() =>
      matches.details.reduce(
        (sofar, { byChannel }, i) => mergeDetails(sofar, detailsIn(byChannel.get(name)), details[i].isFromRegression),
        detailsIn(own.get(name)),
      ),
    );
    const rows = [own, ...matches.details.map(({ byChannel }) => byChannel)].flatMap((table) => table.get(name) ?? []);
    const prior = (matches.priors.byChannel.get(name) ?? ownPriors.get(name))?.[0].reading ?? unreadPriors;
    return {
      ...estimate,
      details: hasPrior || isRefused(merged) ? merged : { ...merged, priorMean: undefined, priorSd: undefined },
      hurdles: [
        ...rows.flatMap(({ details }) => (!isRefused(details) && hasHurdle(details) ? details : [])),
        ...typed(typedMargins).map((margin) => ({ margin, isTyped: true })),
      ],
      typedBenchmarks: typed(typedBiases),
      prior: hasPrior ? prior : undefined,
      isLeastSquares: !isRefused(merged) && detailsIn(own.get(name)).olsSe !== undefined,
    };
  });
  return { channels, strays: [...matches.details.flatMap(({ strays }) => strays), ...matches.priors.strays] };
}

/** How the names in the other tables meet the channels. */
export function matchesOf(
  { roi, details, priors }: Readings,
  index: ChannelIndex,
): { details: Matches<ChannelDetails>[]; priors: Matches<ChannelReading> } {
  return {
    details: details.map((table) => matched(table.channels, index, table.isWeekly ? "weekly data" : "details")),
    priors: matched(pairedIfAlone(priors?.channels ?? [], roi.channels), index, "prior"),
  };
}

/** One column of prior draws beside one column of posterior draws needs no matching name, unless it names a channel. */
function pairedIfAlone(priors: ChannelReading[], estimates: ChannelReading[]): ChannelReading[] {
  const isGeneric = ({ name }: ChannelReading): boolean =>
    /prior|posterior|draws|^(roi|roas|cpa|thischannel)$/.test(channelKey(name));
  const areAlone = priors.length === 1 && estimates.length === 1;
  return areAlone && (isGeneric(priors[0]) || isGeneric(estimates[0]))
    ? [{ ...priors[0], name: estimates[0].name }]
    : priors;
}

function detailsIn(entries: ChannelDetails[] = []): Details {
  return entries.reduce((sofar: Details, { details }) => mergeDetails(sofar, orRefuse(details), false), {
    benchmarks: [],
  });
}

/** The second table's figures win, unless it is a regression's, and both tables' benchmarks count. */
function mergeDetails(first: Details, second: Details, isFromRegression: boolean): Details {
  const [weaker, stronger] = isFromRegression ? [second, first] : [first, second];
  return {
    ...weaker,
    ...Object.fromEntries(Object.entries(stronger).filter(([, value]) => value !== undefined)),
    benchmarks: [...first.benchmarks, ...second.benchmarks],
  };
}
