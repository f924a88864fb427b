import type { Catalogue } from "./voice";

/** About the figures that a formula of bias is given. */
export const STATISTICS = {
  breakEvenNotPositive: ({ breakEven }: { breakEven: number }) =>
    breakEven === 0
      ? 'The break-even is 0 or an empty cell, and any effect at all clears 0. Give the ROI at which a channel pays for itself, such as 1, or the text "any" if any effect will do.'
      : `The break-even is ${breakEven}. Give the ROI at which a channel pays for itself, above 0.`,
} satisfies Catalogue;
