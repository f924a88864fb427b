/** A copy with `key` set to `value`, or without it when that is undefined. Any name can be a key, even `__proto__`. */
export function withEntry<Value>(
  record: Record<string, Value> | undefined,
  key: string,
  value?: Value,
): Record<string, Value> {
  const others = Object.entries(record ?? {}).filter(([other]) => other !== key);
  return Object.fromEntries(value === undefined ? others : [...others, [key, value]]);
}
