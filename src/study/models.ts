import { type Refused, attempt, isRefused } from "../refusal";
import { ownRoiOf } from "./channel";
import { factsByChannel } from "./channel-facts";
import { ChannelIndex, type Named, type Naming } from "./channel-index";
import type { Choices } from "./choices";
import { hurdleOf } from "./hurdles";
import { outcomeOf, termsOf } from "./join";
import { type Question, nameAnswers } from "./questions";
import { likeliestFirst } from "./similar-names";
import type { Readings } from "./sources";
import type { ReadModel } from "./split-models";
import type { Model } from "./study";

/** A model of a comparison, before it is set against its break-evens. */
export interface AlignedModel extends Omit<Model, "study"> {
  source: string;
  readings: Readings | Refused;
}

/**
 * The models of the main table and of the other one, made comparable: each has a name of its own, a channel has one
 * spelling in all of them, and a margin in one holds for all. The index has every channel.
 */
export function alignModels(
  tables: { source: string; models: ReadModel[] }[],
  naming: Naming,
  choices: Choices,
): { models: AlignedModel[]; index: ChannelIndex } {
  const all = tables.flatMap(({ models }) => models);
  const areNamesApart = new Set(all.map(({ name }) => name)).size === all.length;
  const known: Named[] = [];
  const aligned = tables.flatMap(({ source, models }, i) => {
    const ordinal = i === 0 ? "first" : "second";
    const nameOf = (name: string): string => {
      if (name === "" || (models.length === 1 && !areNamesApart)) return `the ${ordinal} model`;
      return areNamesApart ? name : `${name} of the ${ordinal} table`;
    };
    return models.map(({ name, pick, readings }) => ({
      name: nameOf(name),
      source,
      pick: i === 0 ? pick : undefined,
      readings: isRefused(readings) ? readings : respelt(readings, known, i === 0 ? {} : naming),
    }));
  });
  const index = new ChannelIndex(known, naming);
  return { models: withHurdlesShared(aligned, { ...naming, elsewhere: index }, choices), index };
}

/** Gives each channel the spelling under which it was first seen, and adds those that are new to `known`. */
function respelt(readings: Readings, known: Named[], naming: Naming): Readings {
  const index = new ChannelIndex(known, naming);
  const { channels } = readings.roi;
  // No two channels of one model may come to share a name, so one that is spelt the same has the first claim.
  const taken = new Set(channels.flatMap(({ name }) => (index.names.includes(name) ? name : [])));
  const renamed = channels.map((channel) => {
    if (index.names.includes(channel.name)) return channel;
    const name = index.find(channel.name, channel.stem);
    if (name === undefined || taken.has(name)) {
      known.push(channel);
      return channel;
    }
    taken.add(name);
    return { ...channel, name, stem: channel.stem ?? channel.name };
  });
  return { ...readings, roi: { ...readings.roi, channels: renamed } };
}

/** A margin belongs to the business and not to a model, so a model that states none must not be judged on revenue. */
function withHurdlesShared(models: AlignedModel[], naming: Naming, choices: Choices): AlignedModel[] {
  const read = models.flatMap(({ readings }) => (isRefused(readings) ? [] : readings));
  const sharedBy = (areCosts: boolean): Pick<Readings, "details" | "hurdles"> => {
    const alike = read.filter((readings) => (outcomeOf(readings) !== "revenue") === areCosts);
    const hurdles = distinct(alike.flatMap((readings) => readings.hurdles));
    const channels = distinct(alike.flatMap((readings) => statedHurdles(readings, naming, choices)));
    return { hurdles, details: [{ channels, bareNames: [], isFromRegression: false, notes: [] }] };
  };
  const [ofRois, ofCosts] = [sharedBy(false), sharedBy(true)];
  return models.map(({ readings, ...model }) => {
    if (isRefused(readings)) return { ...model, readings };
    const { hurdles, details } = outcomeOf(readings) === "revenue" ? ofRois : ofCosts;
    return { ...model, readings: { ...readings, hurdles, details: [...readings.details, ...details] } };
  });
}

/** What each channel must clear, where the tables have a say in that. Whatever stands in the way is the study's to refuse. */
function statedHurdles(readings: Readings, naming: Naming, choices: Choices): Readings["details"][number]["channels"] {
  const found = attempt(() => factsByChannel(readings, new ChannelIndex(readings.roi.channels, naming), choices));
  if (isRefused(found)) return [];
  const terms = termsOf(readings, found.channels, choices);
  return found.channels.flatMap(({ name, hurdles }) => {
    const hurdle = attempt(() => hurdleOf(hurdles, terms));
    if (isRefused(hurdle) || hurdles.length + terms.stated.length === 0 || hurdle.isOnRevenue) return [];
    const { target, margin, breakEven } = hurdle;
    const own = target ? { targetCost: target } : margin ? { margin } : { targetRoi: breakEven };
    return { name, details: { ...own, benchmarks: [] } };
  });
}

/**
 * Robyn's candidates share their units and their columns, so a doubt about one of them alone is no doubt about the file.
 * That one assesses none of its channels, and the others are compared.
 */
export function withCandidatesApart(models: Model[], aligned: AlignedModel[], choices: Choices): Model[] {
  const ofRobyn = new Set(
    models.flatMap(({ study, source }) => (!isRefused(study) && study.provenance?.tool === "Robyn" ? source : [])),
  );
  return models.map((model, i) => {
    const [{ study, source }, { readings }] = [model, aligned[i]];
    if (!isRefused(study) || !ofRobyn.has(source)) return model;
    if (isRefused(readings)) return { ...model, study: { channels: [], notes: [] } };
    const found = attempt(
      () => factsByChannel(readings, new ChannelIndex(readings.roi.channels, choices), {}).channels,
    );
    if (isRefused(found)) return model;
    const terms = termsOf(readings, found, choices);
    const channels = found.map((facts) => ({
      name: facts.name,
      ...study,
      ownRoi: ownRoiOf(facts, terms, readings.isPerThousand),
    }));
    return { ...model, study: { channels, notes: [] } };
  });
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Two vendors seldom name a channel alike. Each name that only the other table has may be one that only the main table has. */
export function questionsAboutNames(models: Model[], { dismissed = [] }: Choices): Question[] {
  const namesIn = (some: Model[]): Set<string> =>
    new Set(some.flatMap(({ study }) => (isRefused(study) ? [] : study.channels.map(({ name }) => name))));
  const own = namesIn(models.filter(({ pick }) => pick));
  const others = namesIn(models.filter(({ pick }) => !pick));
  const unmatched = [...own].filter((name) => !others.has(name));
  if (unmatched.length === 0) return [];
  return [...others]
    .filter((name) => !own.has(name) && !dismissed.includes(name))
    .map((channel) => ({
      doubt: { code: "onlyInOtherModel", channel },
      channels: [],
      answers: nameAnswers(channel, likeliestFirst(channel, unmatched)),
    }));
}
