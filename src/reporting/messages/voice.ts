/** Where a message is shown. A fix names an argument in a formula, a control in the pane and an option of the command. */
export type Face = "formula" | "pane" | "command";

/** Any message, as another one holds it. */
export interface InnerMessage {
  code: string;
}

/** How a message is put to one reader. What a reviewer may not see passes through it, so it can be withheld. */
export interface Voice {
  face: Face;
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
export const FOR_THE_OTHER = " For a second file, use --other-units, --other-measure, --other-column or --other-pick.";
