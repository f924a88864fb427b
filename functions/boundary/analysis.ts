import { Analysis } from "../../src/analysis/analysis";
import type { GivenSource } from "../../src/analysis/inputs";
import type { ResultOf } from "../../src/analysis/results";
import { SOURCE_TITLES, choicesFromRows } from "../../src/analysis/written-choices";
import { unstack } from "../../src/reading/stacked-inputs";
import type { SourceRole } from "../../src/study/sources";
import {
  givenBreakEven,
  givenLimits,
  optionalLevel,
  optionalNumber,
  optionalRange,
  optionalTotal,
  range,
} from "./arguments";
import { tableResult } from "./results";

/** The arguments of the functions of a model's table, as Excel passes them. */
export type AnalysisArguments = Partial<
  Record<Exclude<SourceRole, "weekly"> | "total" | "breakEven" | "confidence" | "level" | "heldSpread", unknown>
>;

/** Spills one of the results of the analysis that these arguments make. */
export function analysisResult(given: AnalysisArguments, resultOf: ResultOf): unknown[][] {
  return tableResult(() => resultOf(analysisFrom(given), "formula").table);
}

/** A sheet that the pane wrote stacks several tables in `details` and `tests`, and the pane's choices with them. */
export function analysisFrom(given: AnalysisArguments): Analysis {
  const [details, tests] = (["details", "tests"] as const).map((role) =>
    unstack(optionalRange(given[role]), SOURCE_TITLES[role]),
  );
  const single = { roi: range(given.roi), prior: optionalRange(given.prior), other: optionalRange(given.other) };
  const { limit, limits } = givenLimits(given.limits);
  const tables = { ...single, limits, plan: "plan" in given ? range(given.plan) : undefined };
  const sources: GivenSource[] = [
    ...(Object.keys(tables) as (keyof typeof tables)[]).flatMap((role) =>
      tables[role] ? { id: SOURCE_TITLES[role], role, table: tables[role] } : [],
    ),
    ...details.tables.map(({ title, table }) => ({ id: title, role: "details" as const, table })),
    ...tests.tables.map(({ title, table }) => ({ id: title, role: "tests" as const, table })),
  ];
  return new Analysis({
    sources,
    choices: {
      ...choicesFromRows(details.choices, sources),
      breakEven: givenBreakEven(given.breakEven),
      level: optionalLevel(given.level),
    },
    budget: { total: optionalTotal(given.total), limit },
    confidence: optionalNumber(given.confidence, "confidence"),
    heldSpread: optionalNumber(given.heldSpread, "heldSpread"),
  });
}
