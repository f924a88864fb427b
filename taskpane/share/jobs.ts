import { hiddenRowsIn } from "../../src/reading/cells";
import { type Message, attempt, isRefused } from "../../src/refusal";
import { type ReviewOptions, canIncludePlan } from "../../src/review/review-options";
import { channelsNeedingTests, hasTests } from "../../src/review/without-tests";
import type { Review } from "../review/review";
import type { Workings } from "../worker/workings";

type Part = NonNullable<Review["share"]["partsLeftOut"]>[number];

/** What the review has that a sender may leave out. */
export interface Shareable {
  parts: Part[];
  /** The plan moves a channel or an amount that is being left out. */
  isPlanWithheld: boolean;
  /** They would look better without the tests, and so get no verdict if those are left out. */
  needingTests: string[];
  /** Why a part that the review has cannot go in. */
  unusable: { part: Part; why: Message }[];
}

export const jobs = {
  shareable(workings: Workings): Shareable {
    const { analysis } = workings;
    const study = analysis.study();
    const [plan, comparison] = [attempt(() => analysis.plan()), attempt(() => analysis.rivals())];
    const has = { actions: true, tests: hasTests(study), plan, comparison };
    const parts = (Object.keys(has) as Part[]).filter((part) => has[part]);
    return {
      parts,
      isPlanWithheld: plan !== undefined && !isRefused(plan) && !canIncludePlan(plan, includedIn(workings)),
      needingTests: has.tests ? channelsNeedingTests(study, analysis.standard) : [],
      unusable: parts.flatMap((part) => (isRefused(has[part]) ? { part, why: has[part].refused } : [])),
    };
  },

  async workbook(workings: Workings, { source, date }: Pick<ReviewOptions, "source" | "date">): Promise<Uint8Array> {
    const { provenance, share } = workings.review;
    const includes = (part: Part): boolean => !share.partsLeftOut?.includes(part);
    const { analysis } = workings;
    const study = analysis.study();
    const options: ReviewOptions = {
      ...includedIn(workings),
      includeActions: includes("actions"),
      includeTests: includes("tests"),
      plan: includes("plan") ? analysis.plan() : undefined,
      models: includes("comparison") ? analysis.rivals() : undefined,
      valuesOnly: share.valuesOnly,
      comment: share.comment,
      provenance,
      source,
      date,
    };
    const { reviewWorkbook } = await import("../../src/review/review-workbook");
    return reviewWorkbook(
      { ...study, notes: [...hiddenRowsNotes(workings), ...study.notes] },
      analysis.standard,
      options,
      workings.progress,
    );
  },
};

function includedIn(workings: Workings): Pick<ReviewOptions, "channels" | "includeSpend"> {
  const { leftOut, includeSpend } = workings.review.share;
  return {
    channels: workings.analysis
      .study()
      .channels.map(({ name }) => name)
      .filter((name) => !leftOut.includes(name)),
    includeSpend,
  };
}

/** The recipient cannot see the sender's filter, so the workbook must say that there was one. */
function hiddenRowsNotes(workings: Workings): Message[] {
  return (["roi", "prior", "weekly"] as const).flatMap((table): Message[] => {
    const source = workings.review.sources[table];
    const count = hiddenRowsIn((source && workings.cellsOf(source)?.rows) ?? []);
    return count > 0 ? [{ code: "hiddenRowsLeftOut", count, table }] : [];
  });
}
