import { parseArgs } from "node:util";
import { flagOf, hyphenated } from "../src/format";
import { keyOf } from "../src/reading/cells";
import { readNumbers } from "../src/reading/table/numbers";
import { refuse } from "../src/refusal";

/** One option of the command line. Its key is in camel case: `breakEven` is typed `--break-even`. */
export interface Flag<Value = unknown> {
  /** What the help shows after it. A switch takes nothing. */
  takes?: string;
  help: string;
  /** Its value, from the text of each time that it was given. */
  read(texts: string[], flag: string): Value;
}

export type Flags = Record<string, Flag>;
export type ValuesOf<Some extends Flags> = { [Key in keyof Some]?: ReturnType<Some[Key]["read"]> };

type Reader<Value> = (text: string, flag: string) => Value;

export const asText: Reader<string> = (text) => text;

/** As a cell is read, so 35% is 0.35. As money, 1,200 and 40k are thousands. */
export function asNumber(text: string, flag: string, kind?: "money"): number {
  const [value] = readNumbers([text], flag, kind).values;
  return Number.isFinite(value) ? value : refuse({ code: "argumentNotNumber", name: flag, found: text });
}

export function asChoice<Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (text, flag) =>
    choices.find((choice) => keyOf(choice) === keyOf(text)) ??
    refuse({ code: "argumentNotChoice", name: flag, found: text, choices: choices.map(hyphenated) });
}

export function single<Value>(takes: string, reader: Reader<Value>, help: string): Flag<Value> {
  const read = (texts: string[], flag: string): Value =>
    texts.length > 1 ? refuse({ code: "optionRepeated", name: flag }) : reader(texts[0], flag);
  return { takes, help, read };
}

export function repeatable(takes: string, help: string): Flag<string[]> {
  return { takes, help, read: (texts) => texts };
}

/** Repeatable, as NAME=VALUE. A name may hold an equals sign of its own. */
export function byName<Value>(takes: string, reader: Reader<Value>, help: string): Flag<Record<string, Value>> {
  const read = (texts: string[], flag: string): Record<string, Value> => {
    const values = new Map<string, Value>();
    for (const text of texts) {
      const [, name, value] = /^(.+)=(.+)$/s.exec(text) ?? refuse({ code: "optionNotAPair", name: flag, text, takes });
      if (values.has(name)) refuse({ code: "optionRepeated", name: `${flag} ${name}` });
      values.set(name, reader(value, flag));
    }
    return Object.fromEntries(values);
  };
  return { takes, help, read };
}

export function toggle(help: string): Flag<true> {
  return { help, read: () => true };
}

/** The values of the flags, and the other arguments in order. A flag that is not among them is refused. */
export function parseFlags<Some extends Flags>(args: string[], flags: Some): [ValuesOf<Some>, string[]] {
  const keys = new Map(Object.keys(flags).map((key) => [hyphenated(key), key]));
  const options = Object.fromEntries(
    [...keys].map(([name, key]) => [name, { type: flags[key].takes ? ("string" as const) : ("boolean" as const) }]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const texts = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const near = [...keys.keys()].find((known) => name.length > 2 && keyOf(known).startsWith(keyOf(name).slice(0, 4)));
    const key = keys.get(name) ?? refuse({ code: "optionUnknown", name: rawName, near: near && `--${near}` });
    const { takes } = flags[key];
    // An unset variable in a script leaves a flag empty, or lets it swallow the next one.
    const isEmpty = !value?.trim() || (!inlineValue && value.startsWith("--"));
    if (takes ? isEmpty : value !== undefined) refuse({ code: "optionMisused", name: rawName, takes });
    texts.set(key, [...(texts.get(key) ?? []), value ?? ""]);
  }
  const values = Object.fromEntries([...texts].map(([key, all]) => [key, flags[key].read(all, flagOf(key))]));
  return [values as ValuesOf<Some>, positionals];
}
