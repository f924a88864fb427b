/** Each distinct note once, with the names that it applies to. */
export function namesByNote(items: { name: string; notes: string[] }[]): [note: string, names: string[]][] {
  const names = new Map<string, string[]>();
  for (const { name, notes } of items) for (const note of notes) names.set(note, [...(names.get(note) ?? []), name]);
  return [...names];
}
