import type { IDescriptionService } from "@univerjs/preset-sheets-core";
import { PREFIX } from "./shipped-functions";

/** AutoComplete shows only ten names, so these come first. */
const MAIN = ["VERDICTS", "ACTIONS", "PLAN", "COMPARE", "TESTS", "TIPPINGPOINT", "REGRESSION", "BENCHMARKS"];

/** Makes AutoComplete list the main functions first, and offer each function to someone who leaves out its prefix. */
export function suggestFunctions(descriptions: IDescriptionService, functions: string[]): void {
  const startingWith = descriptions.getSearchListByNameFirstLetter.bind(descriptions);
  const rankOf = (name: string): number => {
    // The spreadsheet's own functions stay on top, and defined names such as Leeway_ROI go last.
    if (!functions.includes(name)) return /^Leeway_/i.test(name) ? MAIN.length + 1 : -1;
    const rank = MAIN.indexOf(name.slice(PREFIX.length));
    return rank < 0 ? MAIN.length : rank;
  };
  descriptions.getSearchListByNameFirstLetter = (typed) =>
    [...startingWith(typed), ...startingWith(PREFIX + typed.trim())].sort((a, b) => rankOf(a.name) - rankOf(b.name));
}
