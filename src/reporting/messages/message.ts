import { formatNumber, quote } from "../../format";
import { COMMAND } from "./command";
import { DECISIONS } from "./decisions";
import { ESTIMATES } from "./estimates";
import { EVIDENCE } from "./evidence";
import { FILES } from "./files";
import { GENERAL } from "./general";
import { HOST } from "./host";
import { PLAYGROUND } from "./playground";
import { PANE } from "./pane";
import { REGRESSION } from "./regression";
import { REVIEW } from "./review";
import { ROI } from "./roi";
import { STATISTICS } from "./statistics";
import { STUDY } from "./study";
import { TABLE } from "./table";
import type { InnerMessage, Voice } from "./voice";
import { WEEKLY } from "./weekly";

/** No two may share a code. */
export const CATALOGUES = [
  GENERAL,
  STATISTICS,
  FILES,
  TABLE,
  ESTIMATES,
  ROI,
  STUDY,
  WEEKLY,
  REGRESSION,
  DECISIONS,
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

/** The message in words. With no `manner` it speaks to the author of a formula, and withholds nothing. */
export function say(message: Message, manner: Partial<Omit<Voice, "say">> = {}): string {
  const voice: Voice = {
    face: "formula",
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
