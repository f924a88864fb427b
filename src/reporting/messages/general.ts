import type { Catalogue } from "./voice";

/** About any calculation. */
export const GENERAL = {
  overflow: () => "The inputs are too large or too small to calculate with. Check their units and rescale them.",
  fault: ({ detail }: { detail: string }) =>
    `Leeway could not finish, so there is no result. Check the input and try again; if it recurs, report this: ${detail}`,
} satisfies Catalogue;
