import type { Catalogue } from "./voice";

/** About cells, numbers, dates and a table's shape, whatever the table means. */
export const TABLE = {} satisfies Catalogue;
