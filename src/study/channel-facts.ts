import { channelKey } from "../reading/channel-names";
import type { ChannelDetails, Details } from "../reading/roi/details";
import type { ChannelReading, Reading } from "../reading/roi/estimates";
import { type Refused, attempt, isRefused, orRefuse } from "../refusal";
import type { StudyChoices } from "./choices";
import { hasHurdle } from "./hurdles";
import { type Matches, type Stray, checkSomeMatch, matched } from "./matching";
import type { Sources } from "./sources";

/** What all the tables say about one channel. */
export interface ChannelFacts extends ChannelReading {
  details: Details | Refused;
  prior?: Reading | Refused;
  /** Its estimate is a regression's own, which has no prior. */
  isLeastSquares: boolean;
}

/** Gathers each channel's details and prior by name, and the names that match no channel. */
export function factsByChannel(
  sources: Sources,
  choices: StudyChoices,
): { channels: ChannelFacts[]; strays: Stray<ChannelDetails | ChannelReading>[] } {
  const { roi, details } = sources;
  const matches = matchesOf(sources, choices);
  matches.details.forEach((match, i) => checkSomeMatch(match, roi.channels, details[i].bareNames));
  checkSomeMatch(matches.priors, roi.channels);
  const own = matched(roi.details, roi.channels, "details", {}).byChannel;
  const [unreadPriors, priorRows] = isRefused(roi.priors) ? [roi.priors, []] : [undefined, roi.priors?.channels ?? []];
  const ownPriors = matched(priorRows, roi.channels, "prior", {}).byChannel;

  const channels = roi.channels.map((estimate): ChannelFacts => {
    const { name } = estimate;
    const hasPrior = !choices.withoutPrior?.includes(name);
    const merged = attempt(() =>
      matches.details.reduce(
        (sofar, { byChannel }, i) => mergeDetails(sofar, detailsIn(byChannel.get(name)), details[i].isFromRegression),
        detailsIn(own.get(name)),
      ),
    );
    const prior = (matches.priors.byChannel.get(name) ?? ownPriors.get(name))?.[0].reading ?? unreadPriors;
    return {
      ...estimate,
      details: hasPrior || isRefused(merged) ? merged : { ...merged, priorMean: undefined, priorSd: undefined },
      prior: hasPrior ? prior : undefined,
      isLeastSquares: !isRefused(merged) && detailsIn(own.get(name)).olsSe !== undefined,
    };
  });
  return { channels, strays: [...matches.details.flatMap(({ strays }) => strays), ...matches.priors.strays] };
}

/** How the names in the other tables meet the channels. */
export function matchesOf(
  { roi, details, priors }: Sources,
  choices: StudyChoices,
): { details: Matches<ChannelDetails>[]; priors: Matches<ChannelReading> } {
  return {
    details: details.map((table) => matched(table.channels, roi.channels, "details", choices)),
    priors: matched(pairedIfAlone(priors?.channels ?? [], roi.channels), roi.channels, "prior", choices),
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
    ...(hasHurdle(stronger)
      ? { breakEven: undefined, margin: undefined, targetCost: undefined, targetRoi: undefined }
      : {}),
    ...Object.fromEntries(Object.entries(stronger).filter(([, value]) => value !== undefined)),
    benchmarks: [...first.benchmarks, ...second.benchmarks],
  };
}
