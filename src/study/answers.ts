import type { Message } from "../refusal";
import type { Change } from "./choices";

/** One click. */
export interface Answer {
  label: Message;
  change: Change;
}

/** One typed figure. `changeFor` says what it changes. */
export interface FigureAnswer {
  label: Message;
  isPercent: boolean;
  into:
    | ("margin" | "breakEven" | "targetCost" | "level")
    | { marginOf: string }
    | { source: string; choice: "scales" | "rates" | "periods" | "currentSpends"; keys: string[] };
}

/** The ways to settle one doubt. */
export interface Answers {
  answers?: Answer[];
  figure?: FigureAnswer;
}

type AnswerKind = Extract<Message, { code: "answer" }>["kind"];

export function answer(kind: AnswerKind, change: Change, name?: string): Answer {
  return { label: { code: "answer", kind, name }, change };
}

export function figure(kind: AnswerKind, into: FigureAnswer["into"], name?: string): FigureAnswer {
  return { label: { code: "answer", kind, name }, isPercent: into === "level" || kind === "margin", into };
}

export function changeFor({ into }: FigureAnswer, value: number): Change {
  if (typeof into === "string") return { [into]: value };
  if ("marginOf" in into) return { margins: { [into.marginOf]: value } };
  return { tables: { [into.source]: { [into.choice]: Object.fromEntries(into.keys.map((key) => [key, value])) } } };
}
