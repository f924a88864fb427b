function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [text];
}

/** Where the words spell the name, however they are joined: "project_falcon" and "ProjectFalcon" are one name. */
function runsOf(name: string, words: string[]): [start: number, end: number][] {
  const spelling = wordsIn(name).join("");
  return words.flatMap((_, start): [number, number][] => {
    let [end, run] = [start, ""];
    while (end < words.length && run.length < spelling.length) run += words[end++];
    return run === spelling ? [[start, end]] : [];
  });
}

/** Finds which of `names` a person's own text holds as whole words, except as part of a longer one of the `allowed`. */
export function namedIn(names: string[], allowed: string[]): (text: string) => string | undefined {
  return (text) => {
    if (names.length === 0) return undefined;
    const words = wordsIn(text);
    const covers = allowed.flatMap((name) => runsOf(name, words));
    const isCovered = ([start, end]: [number, number]): boolean =>
      covers.some(([from, to]) => from <= start && end <= to && to - from > end - start);
    return names.find((name) => !runsOf(name, words).every(isCovered));
  };
}
