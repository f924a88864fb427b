import { listOf, quotedList } from "../../format";
import type { AllocationOptions } from "../../library/options";

/** Where a message is shown. A fix names an argument in a formula, a control in the pane, and elsewhere an option. */
export type Face = "formula" | "pane" | "command" | "library";

/** Any message, as another one holds it. */
export interface InnerMessage {
  code: string;
}

/** How a message is put to one reader. What a reviewer may not see passes through it, so it can be withheld. */
export interface Voice {
  /** The library has the command's options, and so its words. */
  face: Exclude<Face, "library">;
  /** An option as this reader types it: `--target-cost` or `targetCost`. A value in capitals stands for the user's own. */
  option(name: keyof AllocationOptions, value?: string): string;
  /** The same for a subcommand, which in the library is a function. */
  subcommand(name: string): string;
  /** The words of a message inside this one. */
  say(inner: InnerMessage): string;
  /** The name of a channel, or one that may be a channel's, in quotes. */
  channel(name: string): string;
  /** What a cell under the header holds, or a title or a note, in quotes. Any of them may give away a budget. */
  cell(text: string): string;
  /** An amount that was spent or earned. */
  money(amount: number): string;
}

/** The wording of each message of one area, by its code. A message's values are plain data, and never prose. */
export type Catalogue = Record<string, (values: never, voice: Voice) => string>;

/** Follows a reason that may name an option for reading the main table. */
export function forTheOther({ face, option }: Voice): string {
  const names = (["otherUnits", "otherMeasure", "otherColumn", "otherPick"] as const).map((name) => option(name));
  return face === "command" ? ` For a second model, use ${names.slice(0, -1).join(", ")} or ${names.at(-1)}.` : "";
}

/** Channels' names in a list, each as this reader may see it. */
export function namesOf(names: string[], voice: Voice, most?: number): string {
  return listOf(names.map(voice.channel), most);
}

/** The headers of the first columns among which the user must choose. */
export function labelsOf(columns: { label: string }[]): string {
  const labels = columns.map(({ label }) => label);
  return quotedList(labels, 2);
}
