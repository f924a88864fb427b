import { Analysis } from "../analysis/analysis";
import type { GivenSource, Inputs } from "../analysis/inputs";
import type { Result } from "../analysis/results";
import { isError } from "../reading/cells";
import { readTotal } from "../reading/plan/read-total";
import { readEventRows } from "../reading/weekly/events";
import { readRoles } from "../reading/weekly/roles-table";
import { Refusal, refuse } from "../refusal";
import { say } from "../reporting/messages/message";
import type { Face } from "../reporting/messages/voice";
import { NOT_SUPPLIED } from "../reporting/result-table";
import type { Question } from "../study/questions";
import type { SourceRole } from "../study/sources";
import { tableFrom, tablesFrom } from "./given-tables";
import { LeewayRefusal } from "./leeway-refusal";
import { BUDGET_OPTIONS, checkOptions, choicesFrom, optionsFrom } from "./option-choices";
import type { AllocationOptions, Options, Rows, Suggestion } from "./options";

/** What stands outside the options that all results share. */
export interface MainTables {
  model?: Rows;
  /** The result is about the regional table, and so may do without a model. */
  isRegional?: boolean;
  /** The regional table is there to design a test on, and so may do without events. */
  mayDesign?: boolean;
  plan?: Rows;
  other?: Rows;
  budget?: Omit<AllocationOptions, keyof Options>;
}

/** Analyses the library's or the command's input. Any refusal is thrown as the library's own, with the options that would answer it. */
export function run<Value>(
  tables: MainTables,
  options: Options = {},
  face: Face,
  work: (analysis: Analysis) => Value,
): Value {
  let analysis: Analysis | undefined;
  try {
    analysis = new Analysis(inputsFrom(tables, options));
    return work(analysis);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { reason } = error;
    const suggestions = analysis?.questionsAbout(reason).flatMap((question) => suggestionsFor(question, face)) ?? [];
    throw new LeewayRefusal(say(reason, { face }), ("why" in reason ? reason.why : reason).code, suggestions);
  }
}

/** The answers that an option can give. One that takes a choice back has none: the user leaves that option out. */
export function suggestionsFor({ answers }: Question, face: Face): Suggestion[] {
  return answers
    .map(({ label, change }) => ({ label: say(label, { face }), options: optionsFrom(change) }))
    .filter(({ options }) => Object.keys(options).length > 0);
}

/** A record for each row, with null for a cell that has no value. */
export function recordsOf<Row>({ table: [, ...rows], columns, hasTotal }: Result): Row[] {
  const keys = Object.keys(columns);
  return rows.map((row, i) => ({
    ...Object.fromEntries(keys.map((key, at) => [key, isError(row[at]) || row[at] === NOT_SUPPLIED ? null : row[at]])),
    ...(hasTotal !== undefined && { isTotal: hasTotal && i === rows.length - 1 }),
  })) as Row[];
}

function inputsFrom({ model, plan, other, budget = {}, isRegional, mayDesign }: MainTables, options: Options): Inputs {
  checkOptions(options);
  checkOptions(budget, BUDGET_OPTIONS);
  const { total = null, limit, limits, lock = [] } = budget;
  const { confidence, heldSpread, details, prior, tests, weekly, roles, events, k } = options;
  if (roles === undefined && (weekly ?? events ?? k) !== undefined) refuse({ code: "rolesMissing" });
  const { geo, geoEvents, geoRoles, ...ofModel } = options;
  if (geo === undefined && (isRegional || (geoEvents ?? geoRoles) !== undefined)) refuse({ code: "geoTableMissing" });
  if (geo !== undefined && geoEvents === undefined && !mayDesign) refuse({ code: "geoEventsMissing" });
  const hasNoModel = isRegional && model === undefined;
  const idle = hasNoModel && Object.entries(ofModel).find(([, value]) => [value ?? []].flat().length > 0);
  if (idle) refuse({ code: "optionNeedsModel", name: idle[0] as keyof Options });
  const one = (role: SourceRole, rows: Rows | undefined, name: string = role): GivenSource[] =>
    rows === undefined ? [] : [{ id: role, role, table: tableFrom(rows, name) }];
  const several = (role: SourceRole, given: Options["details"]): GivenSource[] =>
    tablesFrom(given, role).map((table, i) => ({ id: `${role} ${i + 1}`, role, table }));
  const sources = [
    // A missing model is refused as any other thing that is no table.
    ...(hasNoModel
      ? []
      : one(roles !== undefined && weekly === undefined ? "weekly" : "roi", model ?? (null as never), "model")),
    ...Object.entries({ geo, geoEvents, weekly, prior, plan, limits, other }).flatMap(([role, rows]) =>
      one(role as SourceRole, rows),
    ),
    ...several("details", details),
    ...several("tests", tests),
  ];
  return {
    sources,
    choices: hasNoModel ? {} : { ...choicesFrom(options, sources), locked: [lock].flat() },
    budget: { total: readTotal(total), limit },
    geo: geoRoles === undefined ? undefined : { roles: readRoles(tableFrom(geoRoles, "geoRoles")).roles },
    confidence,
    heldSpread,
    weekly:
      roles === undefined
        ? undefined
        : {
            ...readRoles(tableFrom(roles, "roles")),
            multiple: k,
            events: events === undefined ? undefined : readEventRows(tableFrom(events, "events")),
          },
  };
}
