import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import { type Change, withChange } from "../../src/study/choices";
import type { PaneState } from "../state/pane";
import { type Review, type Source, type SourceRole, adoptedPlanOf, mapSources, newSource } from "./review";
import { watchOf } from "./written-sheets";

/** The review with an answer to a question, or any other change to its choices. */
export function withAnswer(review: Review, change: Change): Review {
  const { share, typedTests } = review;
  const { from, name } = change.dropped ?? {};
  return {
    ...review,
    choices: withChange(review.choices, change),
    ...(from === "unshared" && { share: { ...share, leftOut: share.leftOut.filter((each) => each !== name) } }),
    ...(from === "typedTests" && { typedTests: typedTests?.filter(({ channel }) => channel !== name) }),
    ...(from === "contest" && { contest: undefined }),
  };
}

export function withSource(review: Review, role: SourceRole, source: Source): Review {
  return {
    ...review,
    sources: { ...review.sources, [role]: source },
    typedEstimate: role === "roi" ? undefined : review.typedEstimate,
  };
}

/** What was said of the table goes with it: an answer about one table must not settle a doubt about the next. */
export function withoutSource(review: Review, role: SourceRole): Review {
  const none = undefined;
  const forgotten: Partial<Record<SourceRole, Change>> = {
    roi: { level: none, shape: none },
    prior: { withoutPrior: none },
    weekly: { withoutBenchmarks: none },
  };
  return {
    ...review,
    ...(role === "plan" && { adopted: adoptedPlanOf(review) }),
    ...(role === "weekly" && { roles: none, events: none, writtenRoles: none }),
    ...(role === "geo" && { geo: none }),
    choices: withChange(review.choices, { ...forgotten[role], tables: { [role]: none } }),
    sources: { ...review.sources, [role]: none },
  };
}

/**
 * The review with another table in a source's place. Roles and causes stay, or a fresh export would undo every check.
 * They go by name and date, so they stop the verdicts if the table is a different one.
 */
export function withAnotherTable(review: Review, role: SourceRole, source: Source): Review {
  const { roles, events, geo } = review;
  return withSource({ ...withoutSource(review, role), roles, events, geo }, role, source);
}

/** The review once a sheet has been written from it as `shown`: its formulas need their ties kept, and the sheet watched. */
export function withWrittenSheet(
  review: Review,
  sheet: string,
  { roles, isLive, restsOn }: WrittenSheet,
  shown: Pick<PaneState, "review" | "reads">,
): Review {
  const { writtenRoles = [], writtenSheets = [] } = review;
  const marked = isLive ? mapSources(review, (source) => ({ ...source, isInFormulas: true })) : review;
  return {
    ...marked,
    writtenRoles: [...writtenRoles, ...(roles ? [newSource([{ sheet, ...roles }], ["bottom"])] : [])],
    writtenSheets: [...writtenSheets, ...(restsOn ? [watchOf(sheet, shown, restsOn === "plan")] : [])],
  };
}

/** What a review is called until the user names it. */
export function defaultName({ sources: { roi, weekly, geo }, typedEstimate }: Review): string {
  return (roi ?? weekly ?? geo)?.areas[0].address.sheet ?? (typedEstimate ? "Typed estimate" : "Review");
}

/** The moves and the plan's table stay, for when the suggestion is set aside. A trim ends with it. */
export function withAdoptedPlan({ budget, sources }: Review, plan: NonNullable<Review["adopted"]>): Partial<Review> {
  return {
    adopted: { ...plan, insteadOf: sources.plan?.id },
    budget: budget?.isWithinPlan ? { limit: budget.limit } : budget,
  };
}
