import type { Table } from "../reading/cells";
import { type ReadingAccount, newAccount } from "../reading/roi/account";
import { withMeanings } from "../reading/roi/columns";
import { prepared } from "../reading/roi/read-roi";
import { type Refused, attempt, isRefused, orRefuse } from "../refusal";
import type { StudyChoices } from "./choices";
import { studyOf } from "./join";
import { type Sources, readPriorRange, readRoiRange, readSideRange, roiTablesIn } from "./sources";
import type { Study } from "./study";
import { withTests } from "./tests";

/** The ranges behind a study. Treat each as frozen: its reading is remembered for as long as the object lives. */
export interface StudyTables {
  roi: Table;
  /** Tables keyed by channel, or BENCHMARKS results. A later one's figures win. */
  details?: Table[];
  prior?: Table;
  tests?: Table[];
}

/** The last result of each stage, for each table. */
const stages = new WeakMap<Table, Map<string, { inputs: unknown[]; result: unknown }>>();

/**
 * The one way from cells to a study, for every face. A changed choice redoes only the stages that depend on it, and
 * unchanged input gives the very same study.
 */
export function buildStudy(tables: StudyTables, choices: StudyChoices = {}): Study {
  const { roi, tests = [] } = tables;
  const sources = sourcesFor(tables, choices);
  return stage(roi, "study", [sources, fingerprint(choices), ...tests], () =>
    withTests(studyOf(sources, choices), tests, choices),
  );
}

/** The range of ROIs as read, with an account of it that goes as far as reading got. */
export function readingFor(roi: Table, choices: StudyChoices): { read: Sources | Refused; account?: ReadingAccount } {
  const { meanings, detailMeanings, picks, level, shape, measure, units } = choices;
  const blocks = attempt(() => stage(roi, "tables", [], () => roiTablesIn(roi)));
  if (isRefused(blocks)) return { read: blocks };
  return stage(roi, "reading", [fingerprint([meanings, detailMeanings, picks, level, shape, measure, units])], () => {
    const [main, ...further] = blocks;
    const account = newAccount(main);
    return {
      account,
      read: attempt(() => readRoiRange(prepared(withMeanings(main, meanings)), further, choices, account)),
    };
  });
}

export function sourcesFor(tables: StudyTables, choices: StudyChoices): Sources {
  return withSideTables(orRefuse(readingFor(tables.roi, choices).read), tables, choices);
}

/** Adds the details and the prior to what a range of ROIs says. */
export function withSideTables(
  own: Sources,
  { roi, details = [], prior }: StudyTables,
  choices: StudyChoices,
): Sources {
  const { measure, units } = own.roi;
  const sides = details.map((table) =>
    stage(table, "details", [fingerprint(choices.detailMeanings), measure], () =>
      readSideRange(table, choices, measure === "cost"),
    ),
  );
  const priors =
    prior && stage(prior, "prior", [choices.level, measure, units.kind], () => readPriorRange(prior, own.roi, choices));
  const all = [own, ...sides];
  return stage(roi, "sources", [priors, ...all], () => ({
    roi: own.roi,
    priors,
    details: all.flatMap((facts) => facts.details),
    hurdles: all.flatMap((facts) => facts.hurdles),
    costName: all.find((facts) => facts.costName)?.costName,
  }));
}

/** Does `work` unless it was last done for this table with the same inputs. A refusal is remembered too. */
function stage<Result>(table: Table, name: string, inputs: unknown[], work: () => Result): Result {
  const known = stages.get(table) ?? new Map();
  stages.set(table, known);
  const last = known.get(name);
  const isSame = last?.inputs.length === inputs.length && inputs.every((input, i) => Object.is(input, last.inputs[i]));
  if (!isSame) known.set(name, { inputs, result: attempt(work) });
  return orRefuse(known.get(name).result);
}

/** JSON would write a half-typed number, NaN, as null. */
function fingerprint(choices: unknown): string {
  return JSON.stringify(choices, (_, value) => (Number.isNaN(value) ? "NaN" : value));
}
