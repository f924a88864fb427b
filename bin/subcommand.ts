import { flagOf } from "../src/format";
import { refuse } from "../src/refusal";
import { type Flags, type ValuesOf, parseFlags } from "./flags";
import { definitions, wrapped } from "./terminal";

export interface Subcommand {
  /** What follows `leeway`. */
  usage: string;
  purpose: string;
  help(): string;
  /** Gives the exit status. */
  run(args: string[]): Promise<number>;
}

/** The exit statuses. */
export const STATUS = { done: 0, refused: 1, belowRequired: 2 } as const;

interface Definition<Some extends Flags> {
  usage: string;
  purpose: string;
  /** How many arguments it takes besides its options, at most. */
  files: number;
  /** Its own options. */
  flags: Some;
  /** For the help: the options under each heading, if they are many, and the paragraphs after them. */
  sections?: Record<string, Flags>;
  remarks?: string[];
  run(values: ValuesOf<Some>, files: string[]): Promise<number>;
}

/** Joins a subcommand's options to its help and its work, so that none can be missing from either. */
export function subcommand<Some extends Flags>(definition: Definition<Some>): Subcommand {
  const { usage, purpose, files, flags, sections = {}, remarks = [] } = definition;
  const isShared = (key: string): boolean => Object.values(sections).some((section) => section[key] === flags[key]);
  const own = Object.fromEntries(Object.entries(flags).filter(([key]) => !isShared(key)));
  const listed = (some: Flags): string =>
    definitions(Object.entries(some).map(([key, { takes = "", help }]) => [`${flagOf(key)} ${takes}`, help]));
  return {
    usage,
    purpose,
    help: () =>
      [
        `Usage: leeway ${usage}`,
        wrapped(purpose),
        ...Object.entries({ Options: own, ...sections }).map(([heading, some]) => `${heading}:\n${listed(some)}`),
        ...remarks.map((remark) => wrapped(remark)),
      ].join("\n\n"),
    run(args) {
      const [values, given] = parseFlags(args, flags);
      if (given.length > files) refuse({ code: "argumentUnexpected", text: given[files] });
      return definition.run(values, given);
    },
  };
}
