import type { Catalogue } from "./voice";

/** About a table of ROIs. */
export const ROI = {} satisfies Catalogue;
