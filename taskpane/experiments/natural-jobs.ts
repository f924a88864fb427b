import { contentOf } from "../../src/memory";
import { eventsOf, isCause, objectionTo } from "../../src/reading/weekly/events";
import { type Refused, attempt, hasCode, isRefused, refuse } from "../../src/refusal";
import { type ShockTest, measuredTests, testEvents } from "../../src/regression/shock-tests";
import { type Shock, type SpendHistory, findShocks, spendHistory } from "../../src/regression/shocks";
import { dateStep } from "../../src/regression/spend-series";
import type { WeeklyModel } from "../../src/regression/weekly-model";
import { testSentence } from "../../src/reporting/decisions/lift-tests";
import {
  NATURAL_WORDS,
  foundSentence,
  measuredSentence,
  shockSentence,
} from "../../src/reporting/regression/natural-experiments";
import { shockTestsTable, shocksTable } from "../../src/reporting/regression/shock-tables";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import { inWords } from "../in-words";
import { inReview } from "../weekly/in-review";
import { type ReviewFormula, reviewSheet } from "../worker/review-sheet";
import type { Workings } from "../worker/workings";
import { type CausedEvent, type Series, type Weeks, keyOfWeeks, withoutEvent } from "./events";

/** What came of a cause. Only "measured" weeks count, and "broken" ones stop the verdicts. */
export interface WeeksOutcome {
  kind: "measured" | "useless" | "broken";
  sentence: string;
  /** The name that the channel's verdict goes by. */
  modelName?: string;
}

/** Weeks that the search found or the user entered. They have an outcome only once they have a cause. */
export interface CandidateWeeks extends Weeks {
  /** What spend did, if the search found it. */
  move?: string;
  cause?: string;
  outcome?: WeeksOutcome;
}

export interface NaturalExperiments {
  found: string;
  candidates: CandidateWeeks[];
  channels: string[];
  markets: string[];
}

function shocksIn(workings: Workings): Shock[] {
  const { data } = workings.weekly().model();
  return workings.memory.recall("shocks", [data], () => findShocks(data));
}

function resultsOf(model: WeeklyModel, events: CausedEvent[]): (ShockTest | Refused)[] {
  if (events.length === 0) return [];
  const joined = eventsOf(events, model.data);
  const results = testEvents(model, joined);
  // The same dates in several markets are tested as one event.
  return events.map((event) => {
    const [{ channel, start, end, markets }] = eventsOf([event], model.data);
    const index = joined.findIndex(
      (each) =>
        each.channel === channel &&
        each.start === start &&
        each.end === end &&
        (each.markets.length === 0) === (markets.length === 0),
    );
    return results[index];
  });
}

function objectionIn({ review }: Workings, { channel, cause }: CausedEvent): string | undefined {
  if (!isCause(cause)) return inWords({ code: "causeUnknown" });
  if (objectionTo(cause)) return NATURAL_WORDS.useless;
  return review.choices.dismissed?.includes(channel) ? NATURAL_WORDS.setAside : undefined;
}

function outcomeOf(workings: Workings, result: ShockTest | Refused): WeeksOutcome {
  if (isRefused(result))
    return hasCode(result.refused, "spendHardlyMoved")
      ? { kind: "useless", sentence: NATURAL_WORDS.hardlyMoved }
      : { kind: "broken", sentence: inWords(result.refused) };
  const { modelName } = inReview(workings, result.event.channel);
  const judgement = modelName === undefined ? undefined : workings.assessed(modelName);
  const pooled = judgement?.tests.find(({ kind, isNatural }) => isNatural && kind === result.kind);
  const sentences = [
    pooled?.count !== 1 && measuredSentence(result),
    judgement && pooled && testSentence(pooled, judgement),
  ];
  return { kind: "measured", sentence: sentences.filter(Boolean).join(" "), modelName };
}

export function naturalExperiments(workings: Workings): NaturalExperiments {
  const model = workings.weekly().model();
  const { data } = model;
  const { events = [] } = workings.review;
  const currency = attempt(() => workings.analysis.currency());
  const shocks = shocksIn(workings);
  const candidates = new Map<string, CandidateWeeks>();
  for (const shock of shocks) {
    const { channel, market, start, end } = shock;
    const move = shockSentence(shock, dateStep(data), isRefused(currency) ? undefined : currency);
    candidates.set(keyOfWeeks(shock), { channel, market, start, end, move });
  }
  const sound = events.filter((event) => !objectionIn(workings, event));
  const results = workings.memory.recall("each event", [model, contentOf(sound)], () => resultsOf(model, sound));
  for (const event of events) {
    const objection = objectionIn(workings, event);
    const outcome: WeeksOutcome = objection
      ? { kind: "useless", sentence: objection }
      : outcomeOf(workings, results[sound.indexOf(event)]);
    candidates.set(keyOfWeeks(event), { ...candidates.get(keyOfWeeks(event)), ...event, outcome });
  }
  return {
    found: foundSentence(shocks),
    candidates: [...candidates.values()],
    channels: data.channels.map(({ name }) => name),
    markets: data.market?.labels ?? [],
  };
}

/** Refuses an event that would stop the verdicts, before it is saved. It gives away nothing of the result. */
export function checkEvent(workings: Workings, event: CausedEvent): undefined {
  if (!isCause(event.cause)) refuse({ code: "causeUnknown" });
  if (objectionIn(workings, event)) return;
  const others = withoutEvent(workings.review.events, event).filter((each) => !objectionIn(workings, each));
  measuredTests(resultsOf(workings.weekly().model(), [...others, event]).slice(-1));
}

export function spendOf(workings: Workings, { channel, market }: Series): SpendHistory {
  const { data } = workings.weekly().model();
  const index = data.channels.findIndex(({ name }) => name === channel);
  return index < 0 ? { dates: [], spend: [] } : spendHistory(data, index, market);
}

export function shocksSheet(workings: Workings): WrittenSheet {
  const { data } = workings.weekly().model();
  const tests = workings.weekly().naturalTests();
  const table = shocksTable(shocksIn(workings), data.market !== undefined);
  const formulas: ReviewFormula[] = [
    { title: "Abrupt moves in spend", name: "SHOCKS", args: ["data", "roles"], table },
  ];
  if (tests.length > 0)
    formulas.unshift({
      title: "Natural experiments",
      name: "SHOCKTESTS",
      args: ["data", "roles", "events"],
      table: shockTestsTable(tests),
    });
  return reviewSheet(workings, "Leeway experiments", formulas);
}
