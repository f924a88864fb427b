/** Whether two values say the same. Where a source was last seen is left out: its tie says where it is. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);
}

/** For `JSON.stringify`: keys in one order, and no addresses. */
export function inOrder(key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return key === "address" && "rowCount" in value ? undefined : Object.fromEntries(Object.entries(value).sort(byKey));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
