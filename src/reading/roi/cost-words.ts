/** What people call a cost per acquisition, as a regular expression's alternatives. */
export const COST_WORDS = "cpa|cpik|cpl|cac";

const COSTS = new RegExp(`(^|\\P{L})(${COST_WORDS}|costs?\\P{L}per)(\\P{L}|$)`, "iu");
const RETURNS = /(^|\P{L})i?(roi|roas)(\P{L}|$)/iu;

/** Whether a title or a header says that the figures under it are costs. Judged as ROIs, the dearest would look best. */
export function speaksOfCosts(text: string): boolean {
  return COSTS.test(text) && !speaksOfReturns(text);
}

export function speaksOfReturns(text: string): boolean {
  return RETURNS.test(text);
}
