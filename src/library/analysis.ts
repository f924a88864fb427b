import { DEFAULT_DECISION, checkSpread, decisionOf } from "../bias/decision";
import type { StandardOfProof } from "../decisions/judge";
import { type Table, tableOf } from "../reading/cells";
import { channelKey } from "../reading/channel-names";
import { eventsOf, readEventRows } from "../reading/weekly/events";
import type { ColumnRole } from "../reading/weekly/roles";
import { readRoles } from "../reading/weekly/roles-table";
import { readWeeklyAs } from "../reading/weekly/weekly-table";
import { type Message, Refusal, attempt, isRefused, orRefuse, refuse } from "../refusal";
import { testEvents } from "../regression/shock-tests";
import { fitWeekly } from "../regression/weekly-model";
import { say } from "../reporting/messages/message";
import { shockTestsTable } from "../reporting/regression/shock-tables";
import { weeklyTables } from "../reporting/regression/weekly-tables";
import { buildModels } from "../study/build-models";
import { type StudyTables, buildStudy } from "../study/build-study";
import type { StudyChoices } from "../study/choices";
import { type Examination, examineStudy } from "../study/examine-study";
import { pairedAliases } from "../study/paired-names";
import { type Plan, buildPlan } from "../study/plan";
import type { Question } from "../study/questions";
import type { Model, Study } from "../study/study";
import { tableFrom, tablesFrom } from "./given-tables";
import { LeewayRefusal } from "./leeway-refusal";
import { checkOptions, choicesFrom, optionsFrom, otherChoicesFrom } from "./option-choices";
import type { Options, Rows, Suggestion } from "./options";

/** What the weekly table adds to a study. */
interface WeeklyEvidence {
  roles: ColumnRole[];
  regression: Table;
  details: Table[];
  tests: Table[];
}

/** A model's table with its options, checked and ready to be judged. Every result of the library and the command starts here. */
export class Analysis {
  readonly standard: StandardOfProof;
  readonly tables: StudyTables;
  readonly choices: StudyChoices;

  /** Does the work, and throws any refusal as the library's own, with the options that would answer it. */
  static run<Result>(model: Rows, options: Options = {}, work: (analysis: Analysis) => Result): Result {
    let analysis: Analysis | undefined;
    try {
      analysis = new Analysis(model, options);
      return work(analysis);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason } = error;
      const suggestions = analysis?.answersTo(reason) ?? [];
      const code = typeof reason === "string" ? "refused" : reason.code;
      throw new LeewayRefusal(say(reason, { face: "command" }), code, suggestions);
    }
  }

  private constructor(
    model: Rows,
    private readonly options: Options,
  ) {
    checkOptions(options);
    this.standard = decisionOf({ confidence: options.confidence, heldSpread: options.heldSpread });
    checkSpread(options.measuredSpread ?? 0);
    const main = tableFrom(model, "model");
    const weekly = weeklyEvidence(main, options);
    this.tables = {
      roi: weekly && options.weekly === undefined ? weekly.regression : main,
      details: [...(weekly?.details ?? []), ...tablesFrom(options.details, "details")],
      prior: options.prior === undefined ? undefined : tableFrom(options.prior, "prior"),
      tests: [...tablesFrom(options.tests, "tests"), ...(weekly?.tests ?? [])],
    };
    const choices = choicesFrom(options, this.tables);
    const paired = weekly && pairedAliases(weekly.roles, this.tables.roi, choices);
    this.choices = { ...choices, aliases: { ...paired, ...choices.aliases } };
  }

  study(): Study {
    const study = buildStudy(this.tables, this.choices);
    this.checkOptionsApply([study]);
    return study;
  }

  /** Every model in the table and the other one, whichever was picked. */
  models(other?: Rows): Model[] {
    const tables = { ...this.tables, other: other === undefined ? undefined : tableFrom(other, "other") };
    const models = buildModels(tables, this.choices, otherChoicesFrom(this.options, tables.other));
    this.checkOptionsApply(models.flatMap(({ study }) => (isRefused(study) ? [] : study)));
    return models;
  }

  plan(changes: Rows): Plan {
    return buildPlan(this.study(), tableFrom(changes, "plan"), this.choices.aliases);
  }

  /** How the model's table was read, and the doubts that options can settle. */
  examination(): Examination {
    return examineStudy(this.tables, this.choices);
  }

  /** The channels that `margin` or `breakEven` does not reach: those whose break-even stays put under a harsher one. */
  channelsWithOwnHurdle(): string[] {
    const { margin, breakEven } = this.choices;
    if (margin === undefined && typeof breakEven !== "number") return [];
    const { channels } = this.study();
    const harsher = attempt(() =>
      buildStudy(this.tables, { ...this.choices, margin: Number.EPSILON, margins: undefined, breakEven: undefined }),
    );
    if (isRefused(harsher)) return [];
    return channels.flatMap((channel, i) => {
      const other = harsher.channels[i];
      const stays =
        !isRefused(channel) && !isRefused(other) && !channel.target && other.breakEven === channel.breakEven;
      return stays ? channel.name : [];
    });
  }

  private answersTo(reason: Message): Suggestion[] {
    const { study, questions } = this.examination();
    const isTheCause = isRefused(study) && JSON.stringify(study.refused) === JSON.stringify(reason);
    return isTheCause ? questions.flatMap(suggestionsFor) : [];
  }

  /** An option that applies to nothing would leave the user thinking that the verdicts allow for it. */
  private checkOptionsApply(studies: Study[]): void {
    const { margins = {}, typedBenchmarks = {}, withoutPrior = [], aliases = {}, margin, targetCost } = this.choices;
    const all = studies.flatMap(({ channels, total }) => (total ? [...channels, total] : channels));
    const channels = [...new Set(all.map(({ name }) => name))];
    const keys = new Set(channels.map(channelKey));
    const [name] = [
      ...[...Object.keys(margins), ...Object.keys(typedBenchmarks), ...withoutPrior].filter(
        (name) => !channels.includes(name),
      ),
      ...Object.values(aliases).filter((name) => !keys.has(channelKey(name))),
    ];
    if (name !== undefined) refuse({ code: "optionNamesNoChannel", name, channels });

    const areCosts = all.flatMap((channel) => (isRefused(channel) ? [] : channel.target !== undefined));
    if (areCosts.length === 0) return;
    if (targetCost && !areCosts.includes(true)) refuse({ code: "targetCostForRois" });
    if ((margin || Object.keys(margins).length > 0) && !areCosts.includes(false)) refuse({ code: "marginForCost" });
  }
}

export function suggestionsFor({ answers }: Question): Suggestion[] {
  return answers.map(({ label, change }) => ({ label: say(label, { face: "command" }), options: optionsFrom(change) }));
}

function weeklyEvidence(main: Table, { weekly, roles: rolesTable, events, k }: Options): WeeklyEvidence | undefined {
  if (rolesTable === undefined)
    return (weekly ?? events ?? k) === undefined ? undefined : refuse({ code: "rolesMissing" });
  const { roles, unassigned } = readRoles(tableFrom(rolesTable, "roles"));
  const model = fitWeekly(readWeeklyAs(weekly === undefined ? main : tableFrom(weekly, "weekly"), roles, unassigned));
  const { regression, benchmarks } = weeklyTables(model, [k ?? 1], DEFAULT_DECISION.breakEven);
  const natural = events && testEvents(model, eventsOf(readEventRows(tableFrom(events, "events")), model.data));
  // Beside a model, benchmarks and events are all that the weekly table gives.
  if (!benchmarks && (k !== undefined || (weekly && !natural))) refuse({ code: "noConfounder" });
  return {
    roles,
    regression: tableOf(regression),
    details: benchmarks ? [tableOf(benchmarks)] : [],
    tests: natural ? [tableOf(shockTestsTable(natural.map(orRefuse)))] : [],
  };
}
