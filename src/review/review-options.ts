import type { RequestedDesign } from "../reporting/geo/kept-design";
import type { Plan } from "../study/plan";
import type { Model, Provenance } from "../study/study";

/** What the sender puts in a review workbook. Whatever is left out is absent from the file. */
export interface ReviewOptions {
  /** The names of the channels to include. */
  channels: string[];
  /** Other names of the channels that are left out, such as an earlier spelling. They are withheld too. */
  otherNames?: string[];
  includeSpend: boolean;
  /** True unless given. Leaving out a study's tests also makes the file values only. */
  includeTests?: boolean;
  /** True unless given. */
  includeActions?: boolean;
  /** It is left out unless `canIncludePlan`. */
  plan?: Plan;
  /** It is left out with its channel, or with the lift tests. */
  design?: RequestedDesign;
  /** The models to compare. */
  models?: Model[];
  /** No formulas and no draws. */
  valuesOnly: boolean;
  /** Where the figures came from, in the sender's words. */
  source: string;
  /** What the sender says of the model. It wins over what the tables say. */
  provenance?: Provenance;
  /** For page one, in at most `LONGEST_COMMENT` characters. */
  comment?: string;
  /** An ISO day, such as 2026-03-31. */
  date: string;
}

export const LONGEST_COMMENT = 500;

/** A plan's amounts would give away the spend, and its gain any channel that it moves. */
export function canIncludePlan(
  { moves }: Plan,
  { channels, includeSpend }: Pick<ReviewOptions, "channels" | "includeSpend">,
): boolean {
  const changed = moves.filter(({ change }) => change !== 0);
  return includeSpend && changed.length > 0 && changed.every(({ channel }) => channels.includes(channel));
}
