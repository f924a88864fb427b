import type { Analysis } from "../src/analysis/analysis";
import type { Standing } from "../src/analysis/results";
import { type Suggestion, type Verdict, isAtLeast } from "../src/index";
import { suggestionsFor } from "../src/library/run";
import type { Message } from "../src/refusal";
import { say } from "../src/reporting/messages/message";
import type { Question } from "../src/study/questions";
import { typedAs } from "./study-flags";
import { STATUS } from "./subcommand";
import { definitions, tell, wrapped } from "./terminal";

const MOST_SUGGESTIONS = 12;

export function tellAll(messages: Message[]): void {
  for (const message of messages) tell(wrapped(say(message, { face: "command" })));
}

export function tellSuggestions(suggestions: Suggestion[]): void {
  if (suggestions.length === 0) return;
  tellAll([{ code: "addWhatIsTrue" }]);
  // The last is the way out, such as "none of these".
  const shown = suggestions.filter((_, i) => i < MOST_SUGGESTIONS || i === suggestions.length - 1);
  tell(definitions(shown.map(({ label, options }) => [typedAs(options), label])));
  if (shown.length < suggestions.length) tellAll([{ code: "moreAnswers", count: suggestions.length - shown.length }]);
}

/** Says where an option gave way to the tables, which channels wait for an answer, and the options that give it. */
export function tellOpenPoints(analysis: Analysis): void {
  const channels = analysis.withOwnHurdle();
  if (channels.length > 0) tellAll([{ code: "ownHurdleWins", channels }]);
  tellQuestions(analysis.questions());
}

export function tellQuestions(questions: Question[]): void {
  for (const question of questions) {
    const { channels, doubt } = question;
    tell("");
    tellAll([channels.length > 0 ? { code: "channelsWait", channels, doubt } : doubt]);
    tellSuggestions(suggestionsFor(question, "command"));
  }
}

/** The exit status. It says what fell short, and with nothing required, what has no verdict. */
export function statusOf(standings: Standing[], required: Verdict | undefined): number {
  const short = standings.filter(({ verdict }) => !isAtLeast(verdict, required ?? "not supported"));
  if (short.length === 0) return STATUS.done;
  tell("");
  tellAll([required ? { code: "belowRequired", required, short } : { code: "withoutVerdict", short }]);
  return required ? STATUS.belowRequired : STATUS.done;
}
