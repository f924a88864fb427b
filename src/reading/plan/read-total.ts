import { refuse } from "../../refusal";
import { type Cell, isBlank, keyOf, textOf } from "../cells";
import { readNumbers } from "../table/numbers";

/** A new total spend. A share is of today's, so 1 keeps it. A bare figure may be either, as a cell formatted as 90% holds 0.9. */
export interface Total {
  size: number;
  unit: "share" | "money" | "either";
}

/** "same", an amount such as 990k, a share of today's such as 90%, or a change in that such as -10%. Undefined when it is free. */
export function readTotal(cell: Cell): Total | undefined {
  if (isBlank(cell) || keyOf(cell) === "free") return undefined;
  if (keyOf(cell) === "same") return { size: 1, unit: "share" };
  const text = textOf(cell).trim();
  const [size] = readNumbers([cell], "total", "money").values;
  const isShare = text.includes("%");
  const isChange = size < 0 || text.startsWith("+");
  if (!Number.isFinite(size) || (isChange && !(size >= -1 && (isShare || size < 0))))
    refuse({ code: "totalUnclear", text });
  if (isChange) return { size: 1 + size, unit: "share" };
  return { size, unit: isShare ? "share" : /^[\d.,]+$/.test(text) ? "either" : "money" };
}
