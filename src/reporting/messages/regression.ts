import type { Catalogue } from "./voice";

/** About a regression and its benchmarks. */
export const REGRESSION = {} satisfies Catalogue;
