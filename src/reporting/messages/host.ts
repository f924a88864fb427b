import type { Catalogue } from "./voice";

/** About the spreadsheet that the pane works in. */
export const HOST = {} satisfies Catalogue;
