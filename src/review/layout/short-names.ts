import { shortenInside } from "../../format";

/** Past this, a name is cut whatever that loses. */
const LONGEST_NAME = 160;

/** A name's words, each with the marks that follow it. */
function wordsIn(name: string): string[] {
  return (
    shortenInside(name, LONGEST_NAME)
      .match(/^[^\p{L}\p{N}]+|\p{Lu}*[^\p{Lu}\s\p{P}\p{S}]*[\s\p{P}\p{S}]*/gu)
      ?.filter(Boolean) ?? []
  );
}

const keyOf = (word: string): string => word.toLowerCase().replace(/[\s\p{P}]+$/u, "");

/**
 * A name with as few words left out as makes it fit, the commonest among `all` first. A word stays if without it the
 * rest could be read as another of the names, so the result may still be too long.
 *
 * @example shortName("Paid social video UK prospecting", all, fits) // "…UK prospecting", beside "… US prospecting"
 */
export function shortName(name: string, all: string[], fits: (text: string) => boolean): string {
  if (fits(name)) return name;
  const words = wordsIn(name);
  const others = all.filter((other) => other !== name).map((other) => new Set(wordsIn(other).map(keyOf)));
  const kept = new Set(words.keys());
  const rivals = (): number => others.filter((other) => [...kept].every((at) => other.has(keyOf(words[at])))).length;
  const text = (): string =>
    words
      .map((word, at) => (kept.has(at) ? word : "…"))
      .join("")
      .replace(/[\s\p{P}]*…[\s…]*/gu, "… ")
      .trim();
  const shared = words.map((word) => others.filter((other) => other.has(keyOf(word))).length);
  // The first word says what the channel is, so among equals the later ones go first.
  const byNeed = [...kept].sort((a, b) => Number(a === 0) - Number(b === 0) || shared[b] - shared[a] || b - a);
  const atFirst = rivals();
  for (const at of byNeed) {
    if (fits(text()) || kept.size === 1) break;
    kept.delete(at);
    if (rivals() > atFirst) kept.add(at);
  }
  return text();
}
