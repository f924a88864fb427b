import * as v from "valibot";
import { type ChosenMeaning, MEANINGS } from "../reading/roi/meanings";

const figure = v.pipe(v.number(), v.finite());
const meanings = v.record(v.string(), v.picklist(Object.keys(MEANINGS) as ChosenMeaning[]));

/**
 * Everything that a user can say about a study's tables, including each answer to a doubt. Workbooks store it.
 * A sheet that the pane writes holds it too, and the functions check that against it.
 */
export const STUDY_CHOICES = v.partial(
  v.object({
    /** What a column of the ROI table means, by its id. */
    meanings,
    /** The same, for the tables of details. */
    detailMeanings: meanings,
    /** The model, date or region to use, by column id. */
    picks: v.record(v.string(), v.string()),
    /** Of an interval whose table states none. */
    level: figure,
    /** How to read a mean with an sd. */
    shape: v.picklist(["normal", "lognormal"]),
    /** What the figures are, where their headers do not say. */
    measure: v.picklist(["roi", "cost"]),
    /** "perThousand" is an outcome per thousand of spend. */
    units: v.picklist(["multiples", "percent", "perThousand"]),
    /** For channels with no margin or break-even of their own. Where `targetCost` is absent, it is a cost's target too. */
    breakEven: v.union([figure, v.literal("any")]),
    /** Null where the user has a field for it and has left that empty. */
    targetCost: v.nullable(figure),
    /** For channels with none of their own. */
    margin: figure,
    /** By channel name. Each takes the place of the table's margin and break-even. */
    margins: v.record(v.string(), figure),
    /** The channel that each unmatched name in another table stands for. */
    aliases: v.record(v.string(), v.string()),
    /** By channel name. */
    typedBenchmarks: v.record(v.string(), figure),
    /** A bias of this model that was measured apart from its channels' tests. */
    measured: v.object({ direction: figure, spread: figure }),
    /** The names, titles and notes whose doubt the user has waved aside. */
    dismissed: v.array(v.string()),
    /** The channels to judge without a prior that cannot be read. */
    withoutPrior: v.array(v.string()),
  }),
);

export type StudyChoices = v.InferOutput<typeof STUDY_CHOICES>;
