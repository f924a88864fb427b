import { requestedDesign } from "../../src/analysis/requested-design";
import { judgeChannels } from "../../src/decisions/judge";
import { dateName } from "../../src/geo/panel";
import { contentOf } from "../../src/memory";
import { hiddenRowsIn } from "../../src/reading/cells";
import { type Message, attempt, isRefused } from "../../src/refusal";
import { movesSentence } from "../../src/reporting/decisions/allocation";
import { type ReviewOptions, canIncludePlan } from "../../src/review/review-options";
import { hasTests, withoutTests } from "../../src/review/without-tests";
import { channelTyped } from "../../src/study/unused-choices";
import type { Review } from "../review/review";
import { type Standing, channelRowKey } from "../verdicts/analysis";
import { standingOf } from "../verdicts/standing";
import type { Asked, Workings } from "../worker/workings";

type Part = NonNullable<Review["share"]["partsLeftOut"]>[number];

/** What the review has that a sender may leave out. */
export interface Shareable {
  parts: Part[];
  /** What the plan moves, so that no move that was only tried is sent unseen. */
  planMoves?: string;
  /** The plan moves a channel or an amount that is being left out. */
  isPlanWithheld: boolean;
  /** The verdicts that the file would hold where they are not the pane's, by the row's key. */
  inFile: Record<string, Standing>;
  /** Why a part that the review has cannot go in. */
  unusable: { part: Part; why: Message }[];
}

export const jobs = {
  /** A left-out name that fits no channel may be any of them, so it is asked about before anything is shared. */
  shareable: (workings: Workings): Asked<Shareable> => workings.orAsked(() => shareableIn(workings)),

  async workbook(workings: Workings, { source, date }: Pick<ReviewOptions, "source" | "date">): Promise<Uint8Array> {
    const { provenance, share } = workings.review;
    const includes = (part: Part): boolean => !share.partsLeftOut?.includes(part);
    const { analysis } = workings;
    const study = analysis.study();
    const included = includedIn(workings);
    const options: ReviewOptions = {
      ...included,
      design: designIn(workings, included.channels),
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
      { ...study, notes: [...hiddenRowsNotes(workings, options), ...study.notes] },
      analysis.standard,
      options,
      workings.progress,
    );
  },
};

/** The design that was kept, or else the recommended one, where the regional sales give one. */
function designIn({ review, analysis }: Workings, channels: string[]): ReviewOptions["design"] {
  const kept = review.geo?.design;
  const design = attempt(() => {
    if (!kept) return review.sources.geo && requestedDesign(analysis, channels);
    const named = (date: number): string => dateName(analysis.regional().table(), date);
    const dates: [string, string] = [named(kept.start), named(kept.end)];
    return { channel: analysis.finder()(kept.channel).name, test: { ...kept, dates } };
  });
  return isRefused(design) ? undefined : design;
}

function shareableIn(workings: Workings): Shareable {
  const { analysis } = workings;
  const [study, included] = [analysis.study(), includedIn(workings)];
  const [plan, comparison] = [attempt(() => analysis.plan()), attempt(() => analysis.rivals())];
  const has = { actions: true, tests: hasTests(study), plan, comparison };
  const judged = attempt(() => analysis.judgedPlan());
  const parts = (Object.keys(has) as Part[]).filter((part) => has[part]);
  return {
    parts,
    planMoves: judged && !isRefused(judged) ? movesSentence(judged, analysis.currency()) : undefined,
    isPlanWithheld: plan !== undefined && !isRefused(plan) && !canIncludePlan(plan, included),
    inFile: has.tests && workings.review.share.partsLeftOut?.includes("tests") ? verdictsWithoutTests(workings) : {},
    unusable: parts.flatMap((part) => (isRefused(has[part]) ? { part, why: has[part].refused } : [])),
  };
}

/** Leaving out the tests is the one choice that can change a verdict. */
function verdictsWithoutTests({ analysis, memory }: Workings): Shareable["inFile"] {
  const [study, own, { standard }] = [analysis.study(), analysis.channels(), analysis];
  const sent = memory.recall("without tests", [own], () => judgeChannels(withoutTests(study, standard), standard));
  return Object.fromEntries(
    sent
      .filter((judgement, i) => contentOf(standingOf(judgement)) !== contentOf(standingOf(own[i])))
      .map((judgement) => [channelRowKey(judgement.channel.name), standingOf(judgement)]),
  );
}

function includedIn({ review, analysis }: Workings): Pick<ReviewOptions, "channels" | "otherNames" | "includeSpend"> {
  const { leftOut, includeSpend } = review.share;
  const index = analysis.index();
  const unshared = leftOut.map((name) => (index.names.includes(name) ? name : channelTyped(name, "unshared", index)));
  const known = [...leftOut, ...Object.keys(review.choices.aliases ?? {})];
  return {
    channels: analysis.study().channels.flatMap(({ name }) => (unshared.includes(name) ? [] : name)),
    otherNames: known.filter((name) => unshared.includes(index.typed(name) ?? "")),
    includeSpend,
  };
}

/** The recipient cannot see the sender's filter, so the workbook must say that there was one. */
function hiddenRowsNotes(workings: Workings, { models }: ReviewOptions): Message[] {
  return (["roi", "prior", "weekly", "other"] as const).flatMap((table): Message[] => {
    const source = table === "other" && !models ? undefined : workings.review.sources[table];
    const count = hiddenRowsIn((source && workings.cellsOf(source)?.rows) ?? []);
    return count > 0 ? [{ code: "hiddenRowsLeftOut", count, table }] : [];
  });
}
