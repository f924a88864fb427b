import type { Catalogue } from "./voice";

/** About a weekly table and its roles. */
export const WEEKLY = {} satisfies Catalogue;
