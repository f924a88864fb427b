/** Looks up a user's text. Plain indexing would find something for a channel that is named "constructor". */
export function ownValue<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
