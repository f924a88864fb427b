import type { Channel, Study, UnusableChannel } from "../study/study";
import { countOf, quote } from "../format";
import { isRefused, refuse } from "../refusal";
import type { ReviewOptions } from "./review-options";
import { say } from "../reporting/messages/message";

const WITHHELD_REASON = "The reason mentions something that the sender left out. Ask the sender for it.";
const WITHHELD_SOURCE = "withheld by the sender";
const SOME_CHANNELS = "The sender chose which channels to include. Totals and any portfolio cover those channels only.";
const SPEND_FIGURE = /\b(spend|spent)\b[^.]*\d|\d[^.]*\b(spend|spent)\b/i;

/**
 * The study and its source, less everything that the sender left out and everything that would give it away.
 * The workbook is built from this alone, so no sheet can leak what it never saw.
 */
export function withhold(study: Study, options: ReviewOptions): { study: Study; source: string } {
  const { channels: chosen, includeSpend } = options;
  const kept = study.channels.filter(({ name }) => chosen.includes(name));
  if (kept.length === 0) refuse("No channel is chosen. Choose at least one to put in the workbook.");
  const others = study.channels.map(({ name }) => name).filter((name) => !chosen.includes(name));
  const namesOther = mentionOf(others, chosen);
  const reveals = (text: string): boolean => namesOther(text) || (!includeSpend && SPEND_FIGURE.test(text));
  // A note on the whole input may quote any cell: a skipped line about budgets, or a channel's name misspelt.
  const quotesInput = (note: string): boolean => (others.length > 0 || !includeSpend) && note.includes('"');

  // A dropped note may have been a warning, so the reader is told that there was one.
  const safeNotes = (notes: string[], isUnsafe: (note: string) => boolean = reveals): string[] => {
    const dropped = notes.filter(isUnsafe).length;
    if (dropped === 0) return notes;
    const notice = `Ask the sender about ${countOf(dropped, "note")} withheld in case of revealing what was left out.`;
    return [...notes.filter((note) => !isUnsafe(note)), notice];
  };
  const safeChannel = (channel: Channel | UnusableChannel): Channel | UnusableChannel => {
    const spend = includeSpend ? channel.spend : undefined;
    if (isRefused(channel))
      return { name: channel.name, spend, refused: reveals(say(channel.refused)) ? WITHHELD_REASON : channel.refused };
    const { benchmark, notes } = channel;
    const safeBenchmark = benchmark && namesOther(benchmark.name) ? { ...benchmark, name: "" } : benchmark;
    return { ...channel, spend, benchmark: safeBenchmark, notes: safeNotes(notes.map((note) => say(note))) };
  };

  // A model's total is its channels weighted by spend, so it gives away both the missing channels and the weights.
  const total = others.length === 0 && includeSpend ? study.total : undefined;
  return {
    study: {
      channels: kept.map(safeChannel),
      total,
      notes: [
        ...(others.length > 0 ? [SOME_CHANNELS] : []),
        ...safeNotes(
          study.notes.map((note) => say(note)),
          (note) => reveals(note) || quotesInput(note),
        ),
      ],
    },
    source: namesOther(options.source) ? WITHHELD_SOURCE : options.source,
  };
}

/** Finds any of `names` as whole words, however those are joined, also as a message would shorten it, except inside one of the `allowed`. */
function mentionOf(names: string[], allowed: string[]): (text: string) => boolean {
  if (names.length === 0) return () => false;
  const spellings = names.flatMap((name) => [name, quote(name).slice(1, -1)]);
  const escaped = spellings.map((name) =>
    name.replace(/(?<=[^\s._-])([\s._-]+)(?=[^\s._-])|[\\^$.*+?()[\]{}|/]/g, (mark, gap) =>
      gap ? "[\\s._-]*" : `\\${mark}`,
    ),
  );
  const mention = new RegExp(`(?<![a-z\\d])(${escaped.join("|")})(?![a-z\\d])`, "iu");
  const containers = allowed.filter((name) => mention.test(name) && !names.some((other) => other.includes(name)));
  return (text) => mention.test(containers.reduce((rest, name) => rest.replaceAll(name, " "), text));
}
