import { keyOf } from "../reading/cells";
import { wordsOf } from "../reading/vocabulary/lexicon";

const FILLER = /^(paid|media|ads?|spend|cost|channel|marketing|s|i|p)$/;
const LONGEST_COMPARED = 60;

/** The channels, with those that the name could stand for in front. */
export function likeliestFirst(name: string, channels: string[]): string[] {
  return [...new Set([...channels.filter((channel) => areSimilar(name, channel)), ...channels])];
}

/** They share a word, one holds or abbreviates the other, or they differ by a slip. */
export function areSimilar(a: string, b: string): boolean {
  const [wordsA, wordsB] = [a, b].map((name) => wordsOf(name).split(" "));
  const [keyA, keyB] = [keyOf(a), keyOf(b)];
  const initials = (words: string[]): string => (words.length > 1 ? words.map(([letter]) => letter).join("") : "");
  const holds = (long: string, short: string): boolean => short.length > 2 && long.includes(short);
  return (
    wordsA.some((word) => word !== "" && !FILLER.test(word) && wordsB.includes(word)) ||
    holds(keyA, keyB) ||
    holds(keyB, keyA) ||
    initials(wordsA) === keyB ||
    initials(wordsB) === keyA ||
    isMisspelling(a, b)
  );
}

/** "Serch" for "Search", but not "Store 2" for "Store 3". */
export function isMisspelling(a: string, b: string): boolean {
  const [keyA, keyB] = [keyOf(a), keyOf(b)];
  const length = Math.max(keyA.length, keyB.length);
  const allowed = length < 5 ? 0 : length < 9 ? 1 : 2;
  if (length > LONGEST_COMPARED || Math.abs(keyA.length - keyB.length) > allowed) return false;
  return keyA.replace(/\D/g, "") === keyB.replace(/\D/g, "") && isWithinEdits(keyA, keyB, allowed);
}

/** An edit adds, drops or changes a letter, or swaps two. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b || edits === 0) return a === b;
  let same = 0;
  while (a[same] === b[same]) same++;
  const skips = [[1, 0], [0, 1], [1, 1], ...(a[same] === b[same + 1] && a[same + 1] === b[same] ? [[2, 2]] : [])];
  return skips.some(([inA, inB]) => isWithinEdits(a.slice(same + inA), b.slice(same + inB), edits - 1));
}
