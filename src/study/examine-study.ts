import type { ReadingAccount } from "../reading/roi/account";
import { type Refused, attempt, isRefused } from "../refusal";
import { type StudyTables, buildStudy, readingFor, sourcesFor } from "./build-study";
import { matchesOf } from "./channel-facts";
import type { StudyChoices } from "./choices";
import { outcomeOf } from "./join";
import type { Stray } from "./matching";
import { type Question, questionsFor } from "./questions";
import type { Study } from "./study";

/** A study or its refusal, with all that a user needs to put it right. It is plain data. */
export interface Examination {
  study: Study | Refused;
  /** Absent when the range holds no table at all. */
  account?: ReadingAccount;
  questions: Question[];
  /** The names in the details or the prior that match no channel. */
  unmatched: Omit<Stray, "item">[];
  /** The figures are judged against a target cost, and not a break-even. */
  areCosts: boolean;
}

export function examineStudy(tables: StudyTables, choices: StudyChoices = {}): Examination {
  const study = attempt(() => buildStudy(tables, choices));
  const { account, read } = readingFor(tables.roi, choices);
  const all = attempt(() => sourcesFor(tables, choices));
  const sources = isRefused(all) ? read : all;
  const matches = isRefused(sources) ? undefined : matchesOf(sources, choices);
  const unmatched = (matches ? [...matches.details, matches.priors] : [])
    .flatMap(({ strays }): Stray[] => strays)
    .map(({ name, table, near, candidates }) => ({ name, table, near, candidates }));
  const areCosts = !isRefused(sources) && outcomeOf(sources) !== "revenue";
  return { study, account, questions: questionsFor(study, { account, unmatched }), unmatched, areCosts };
}
