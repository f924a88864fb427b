import { refuse } from "../refusal";

/** What a channel must show: P(ROI > breakEven) > confidence. */
export interface Decision {
  breakEven: number;
  confidence: number;
  /** The spread of the bias that is held while its direction grows. */
  heldSpread: number;
}

export const DEFAULT_DECISION: Decision = { breakEven: 1, confidence: 0.9, heldSpread: 0.05 };

/** A break-even as a user gives it. "any" asks for any effect at all, since a 0 cannot be told from an empty cell. */
export type GivenBreakEven = number | "any";

/** The ROI to clear. */
export function breakEvenOf(given: GivenBreakEven): number {
  if (given === "any") return 0;
  if (!(given > 0)) refuse({ code: "breakEvenNotPositive", breakEven: given });
  return given;
}

/** Fills in the defaults, and refuses values that make no sense. */
export function decisionOf(given: Partial<Decision>): Decision {
  const {
    breakEven = DEFAULT_DECISION.breakEven,
    confidence = DEFAULT_DECISION.confidence,
    heldSpread = DEFAULT_DECISION.heldSpread,
  } = given;
  checkBreakEven(breakEven);
  if (!(confidence > 0.5 && confidence < 1)) refuse({ code: "confidenceOutOfRange", confidence });
  checkSpread(heldSpread);
  return { breakEven, confidence, heldSpread };
}

export function checkBreakEven(breakEven: number): void {
  if (!(breakEven >= 0)) refuse({ code: "breakEvenNotPositive", breakEven });
}

export function checkSpread(spread: number): void {
  if (!(spread >= 0)) refuse({ code: "spreadNegative", spread });
}
