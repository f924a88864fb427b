import type { Catalogue } from "./voice";

/** About details, priors and break-evens, and how they join the ROIs. */
export const STUDY = {} satisfies Catalogue;
