import { type Table, tableOf } from "../../src/reading/cells";
import { type EventRow, eventsOf, isCause, objectionTo } from "../../src/reading/weekly/events";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { type RolesForFormula, rolesForFormula } from "../../src/reading/weekly/true-blanks";
import { readWeeklyAs } from "../../src/reading/weekly/weekly-table";
import { attempt, isRefused, refuse } from "../../src/refusal";
import { type ShockTest, measuredTests, testEvents } from "../../src/regression/shock-tests";
import { type WeeklyModel, fitWeekly } from "../../src/regression/weekly-model";
import { shockTestsTable } from "../../src/reporting/regression/shock-tables";
import { weeklyTables } from "../../src/reporting/regression/weekly-tables";
import { pairedAliases } from "../../src/study/paired-names";
import { memo, stabiliser } from "./memo";

// The steps from a weekly table to a study's tables, each remembered. They load only for a review that has one.

const [sameRoles, sameEvents] = [stabiliser<ColumnRole[]>(), stabiliser<EventRow[]>()];
const fitted = memo((table: Table, roles: ColumnRole[]) => attempt(() => fitWeekly(readWeeklyAs(table, roles))));
const formulaRoles = memo(rolesForFormula);
const naturalTests = memo((model: WeeklyModel, events: EventRow[]) => {
  const tests = attempt(() => measuredTests(testEvents(model, eventsOf(events, model.data))));
  if (isRefused(tests)) refuse({ code: "naturalExperimentUnusable", why: tests.refused });
  return tests.length > 0 ? { tests, table: tableOf(shockTestsTable(tests)) } : undefined;
});

export const WEEKLY_STEPS = {
  model(table: Table, roles: ColumnRole[]): WeeklyModel {
    const model = fitted(table, sameRoles(roles));
    return isRefused(model) ? refuse({ code: "inWeeklyTable", why: model.refused }) : model;
  },
  results: memo((model: WeeklyModel, multiple: number) => {
    const { regression, benchmarks } = weeklyTables(model, [multiple], 1);
    return { regression: tableOf(regression), benchmarks: benchmarks && tableOf(benchmarks) };
  }),
  naturalTests(
    model: WeeklyModel,
    events: (EventRow & { cause: string })[],
  ): { tests: ShockTest[]; table: Table } | undefined {
    const sound = events.filter(({ cause }) => isCause(cause) && !objectionTo(cause));
    return sound.length > 0 ? naturalTests(model, sameEvents(sound)) : undefined;
  },
  formulaRoles: (table: Table, roles: ColumnRole[]): RolesForFormula => formulaRoles(table, sameRoles(roles)),
  pairedAliases,
};
