import type { Catalogue } from "./voice";

/** About lift tests, plans and comparisons. */
export const DECISIONS = {} satisfies Catalogue;
