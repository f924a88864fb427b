import type { Catalogue } from "./voice";

/** About opening a file. */
export const FILES = {} satisfies Catalogue;
