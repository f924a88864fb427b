import { quote } from "../../format";
import type { Catalogue } from "./voice";

interface Argument {
  name: string;
  /** What was given instead. */
  found: string;
}

const described = ({ name, found }: Argument): string =>
  `${name} is ${found === "" ? "empty" : found.startsWith("#") ? `the error ${found}` : quote(found)}.`;

/** About any calculation, and any function's arguments. */
export const GENERAL = {
  overflow: () => "The inputs are too large or too small to calculate with. Check their units and rescale them.",
  fault: ({ detail }: { detail: string }) =>
    `Leeway could not finish, so there is no result. Check the input and try again; if it recurs, report this: ${detail}`,
  partNotLoaded: () =>
    "A part of Leeway could not be fetched, so its server has stopped or cannot be reached. Start it again or check the connection, then try again.",
  argumentNotNumber: (argument: Argument, { face }) =>
    `${described(argument)} Give a number${face === "command" ? "" : ", or a cell that holds one"}.`,
  argumentNotText: (argument: Argument) => `${described(argument)} Give it as text, in quotes.`,
  argumentNotChoice: (argument: Argument & { choices: readonly string[] }) =>
    `${described(argument)} Use ${argument.choices.map(quote).join(" or ")}.`,
  argumentNotSingle: ({ name }: { name: string }) => `${name} is a range of several cells. Give one value.`,
} satisfies Catalogue;
