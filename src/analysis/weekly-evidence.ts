import { type Memory, contentOf } from "../memory";
import { eventsOf, isCause, objectionTo } from "../reading/weekly/events";
import { pairedChannelNames } from "../reading/weekly/role-advice";
import { readWeeklyAs } from "../reading/weekly/weekly-table";
import { attempt, isRefused, orRefuse, refuse } from "../refusal";
import { type ShockTest, measuredTests, testEvents } from "../regression/shock-tests";
import { type WeeklyModel, fitWeekly } from "../regression/weekly-model";
import type { SideFacts, Source } from "../study/sources";
import { benchmarksAsDetails } from "./as-readings";
import type { WeeklyInputs } from "./inputs";

/** The weekly table's regression, with what its events measured. */
export interface WeeklyFit {
  model: WeeklyModel;
  natural: ShockTest[];
}

/** What a weekly table has to say. With a `refit`, that speaks in the place of the table's own fit. */
export class WeeklyEvidence {
  constructor(
    readonly source: Source,
    private readonly inputs: WeeklyInputs,
    private readonly memory: Memory,
    private readonly refit?: WeeklyFit,
  ) {}

  get multiple(): number {
    return this.inputs.multiple ?? 1;
  }

  model(): WeeklyModel {
    if (this.refit) return this.refit.model;
    const { table, choices } = this.source;
    const { roles = refuse({ code: "rolesUnconfirmed" }), unassigned } = this.inputs;
    return this.memory.recall("weekly model", [table, contentOf(roles, unassigned, choices.meanings)], () => {
      const model = attempt(() => fitWeekly(readWeeklyAs(table, roles, unassigned)));
      return isRefused(model) ? refuse({ code: "inWeeklyTable", why: model.refused }) : model;
    });
  }

  /** Undefined when no column is a confounder. */
  benchmarks(): SideFacts | undefined {
    const model = this.model();
    if (model.design.benchmarks.length === 0) return undefined;
    return this.memory.recall("benchmarks", [model, this.multiple], () => benchmarksAsDetails(model, this.multiple));
  }

  naturalTests(): ShockTest[] {
    if (this.refit) return this.refit.natural;
    const model = this.model();
    const { events, skipsUselessEvents: skips } = this.inputs;
    return this.memory.recall("natural tests", [model, contentOf(events, skips)], () => {
      const wanted = skips ? events?.filter(({ cause = "" }) => isCause(cause) && !objectionTo(cause)) : events;
      if (!wanted || (skips && wanted.length === 0)) return [];
      const tests = attempt(() => {
        const results = testEvents(model, eventsOf(wanted, model.data));
        return skips ? measuredTests(results) : results.map(orRefuse);
      });
      return isRefused(tests) ? refuse({ code: "naturalExperimentUnusable", why: tests.refused }) : tests;
    });
  }

  /** Beside a model, benchmarks and experiments are all that the table gives. Without them it would seem a check, and be none. */
  checkGivesSomething(isTheModel: boolean): void {
    const isIdle = this.inputs.multiple !== undefined || (!isTheModel && this.naturalTests().length === 0);
    if (isIdle && !this.benchmarks()) refuse({ code: "noConfounder" });
  }

  /** A channel that is measured in impressions has a spend column too, and a model may go by either name. */
  pairedNames(): string[][] {
    return Object.entries(pairedChannelNames(this.inputs.roles ?? [])).map(([name, others]) => [name, ...others]);
  }
}
