import { parseReference } from "../../references";
import type { Area } from "../../sheet-content";

export type Expression =
  | { kind: "constant"; value: number | string | boolean }
  | { kind: "reference"; sheet?: string; area: Area }
  | { kind: "name"; name: string }
  /** A function, or an operator under its sign. */
  | { kind: "call"; name: string; operands: Expression[] };

const TOKEN =
  /"(?:[^"]|"")*"|(?:\w+!)?\$?[A-Z]+\$?\d+(?::\$?[A-Z]+\$?\d+)?(?![\w(])|[\d.]+(?:e[+-]?\d+)?|\w+|<>|<=|>=|\S/g;
/** From the loosest to the tightest. In a spreadsheet a leading minus binds tighter than all of them. */
const OPERATORS = [["=", "<>", "<", "<=", ">", ">="], ["&"], ["+", "-"], ["*", "/"], ["^"]];

/** Parses one of the workbook's own formulas, without its leading `=`. */
export function parseFormula(formula: string): Expression {
  const tokens = formula.match(TOKEN) ?? [];
  let next = 0;

  function expect(token: string | undefined): void {
    if (tokens[next++] !== token) throw new Error(`Expected ${token ?? "the end"} in ${formula}`);
  }

  function operation(level: number = 0): Expression {
    if (level === OPERATORS.length) return operand();
    let left = operation(level + 1);
    while (OPERATORS[level].includes(tokens[next]))
      left = { kind: "call", name: tokens[next++], operands: [left, operation(level + 1)] };
    return left;
  }

  function list(): Expression[] {
    const items: Expression[] = [];
    while (tokens[next] !== ")") {
      if (items.length > 0) expect(",");
      items.push(operation());
    }
    expect(")");
    return items;
  }

  function operand(): Expression {
    const token = tokens[next++];
    if (token === "-") return { kind: "call", name: "-", operands: [{ kind: "constant", value: 0 }, operand()] };
    if (token === "(") return list()[0];
    if (token[0] === '"') return { kind: "constant", value: token.slice(1, -1).replaceAll('""', '"') };
    if (/^\d/.test(token)) return { kind: "constant", value: Number(token) };
    if (token === "TRUE" || token === "FALSE") return { kind: "constant", value: token === "TRUE" };
    if (tokens[next] !== "(") return referenceOrName(token);
    next++;
    return { kind: "call", name: token, operands: list() };
  }

  const expression = operation();
  expect(undefined);
  return expression;
}

function referenceOrName(token: string): Expression {
  const reference = parseReference(token);
  return reference ? { kind: "reference", ...reference } : { kind: "name", name: token };
}
