import type { Formula } from "../../sheet-content";

/** Excel refuses a text of over 255 characters inside a formula. */
const LONGEST_LITERAL = 250;
const BLANK_MARK = "\u0000";

/** A cell's formula. In it, `{label}` stands for the address that the book knows under that label. */
export function formula(expression: string): Formula {
  return { formula: `=${expression}` };
}

/** The project's own words as an expression. A user's text never goes into a formula: refer to its cell instead. */
export function literal(text: string): string {
  const pieces = text.match(new RegExp(`[^]{1,${LONGEST_LITERAL}}`, "gu")) ?? [""];
  return pieces.map((piece) => `"${piece.replaceAll('"', '""')}"`).join("&");
}

/** Marks an expression's place in a text that is bound for `filledIn`. */
export function blank(expression: string): string {
  return BLANK_MARK + expression + BLANK_MARK;
}

/** The expression that gives `text` with its blanks filled in. */
export function filledIn(text: string): string {
  return text
    .split(BLANK_MARK)
    .flatMap((piece, i) => (i % 2 === 1 ? piece : piece === "" ? [] : literal(piece)))
    .join("&");
}

/** Nested IFs: the result of the first condition that holds. */
export function firstOf(cases: [condition: string, result: string][], otherwise: string): string {
  return cases.reduceRight((rest, [condition, result]) => `IF(${condition},${result},${rest})`, otherwise);
}

/** An empty-looking cell unless the condition holds. */
export function onlyIf(condition: string, expression: string): string {
  return `IF(${condition},${expression},"")`;
}

/** Whether any of the conditions holds. With none, it does not. */
export function anyOf(conditions: string[]): string {
  return conditions.length > 1 ? `OR(${conditions})` : (conditions[0] ?? "FALSE");
}
