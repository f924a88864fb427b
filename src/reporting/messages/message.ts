import { flagOf, formatNumber, quote } from "../../format";
import { ALLOCATION } from "./allocation";
import { COMMAND } from "./command";
import { DECISIONS } from "./decisions";
import { ESTIMATES } from "./estimates";
import { EVIDENCE } from "./evidence";
import { FILES } from "./files";
import { GENERAL } from "./general";
import { GEO } from "./geo";
import { HOST } from "./host";
import { PLAYGROUND } from "./playground";
import { PANE } from "./pane";
import { READING } from "./reading";
import { REGRESSION } from "./regression";
import { REVIEW } from "./review";
import { ROI } from "./roi";
import { STATISTICS } from "./statistics";
import { STUDY } from "./study";
import { TABLE } from "./table";
import type { Face, InnerMessage, Voice } from "./voice";
import { WEEKLY } from "./weekly";

/** No two may share a code. */
export const CATALOGUES = [
  GENERAL,
  STATISTICS,
  FILES,
  TABLE,
  ESTIMATES,
  ROI,
  READING,
  STUDY,
  WEEKLY,
  REGRESSION,
  GEO,
  DECISIONS,
  ALLOCATION,
  REVIEW,
  HOST,
  PLAYGROUND,
  PANE,
  EVIDENCE,
  COMMAND,
] as const;

type ValuesOf<Wording> = Wording extends (values: infer Values, voice: Voice) => string ? Values : never;
type MessageIn<Area> = { [Code in keyof Area]: { code: Code } & ValuesOf<Area[Code]> }[keyof Area];
type MessageOf<Area> = Area extends unknown ? MessageIn<Area> : never;

/** A note or a refusal: a code with the values that its sentence needs, such as `{ code: "tooFewDraws", count: 12 }`. */
export type Message = MessageOf<(typeof CATALOGUES)[number]>;

const WORDINGS: Record<string, (values: InnerMessage, voice: Voice) => string> = Object.assign({}, ...CATALOGUES);

type Manner = { face: Face } & Partial<Pick<Voice, "channel" | "cell" | "money">>;

const AS_COMMAND: Pick<Voice, "option" | "subcommand"> = {
  option: (name, value) => (value ? `${flagOf(name)} ${value}` : flagOf(name)),
  subcommand: (name) => `\`leeway ${name}\``,
};
const AS_LIBRARY: typeof AS_COMMAND = {
  option: (name, value) => `\`${name}${value && /^[a-z]/.test(value) ? `: "${value}"` : ""}\``,
  subcommand: (name) => `\`${name}()\``,
};

/** The message in words. Unless `manner` says otherwise, it withholds nothing. */
export function say(message: Message, { face, ...manner }: Manner): string {
  const voice: Voice = {
    ...(face === "library" ? { face: "command", ...AS_LIBRARY } : { face, ...AS_COMMAND }),
    channel: quote,
    cell: quote,
    money: formatNumber,
    ...manner,
    say: (inner) => WORDINGS[inner.code](inner, voice),
  };
  return voice.say(message);
}

export function hasCode<Code extends Message["code"]>(
  message: Message,
  code: Code,
): message is Extract<Message, { code: Code }> {
  return message.code === code;
}
