import { type Message, say } from "../src/reporting/messages/message";

/** A note or a refusal, as the pane words it. */
export function inWords(message: Message): string {
  return say(message, { face: "pane" });
}
