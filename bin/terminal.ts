import stringWidth from "string-width";

const WIDTHS = { least: 60, usual: 100, most: 120 };
const LONGEST_TERM = 30;

/** Control characters can move the cursor or recolour a terminal, and direction marks can reorder a line. */
export const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}

export function lineWidth(): number {
  const columns = process.stdout.columns || Number(process.env.COLUMNS) || WIDTHS.usual;
  return Math.min(Math.max(columns, WIDTHS.least), WIDTHS.most);
}

export function padded(text: string, width: number, side: "left" | "right" = "left"): string {
  const gap = " ".repeat(Math.max(0, width - stringWidth(text)));
  return side === "left" ? text + gap : gap + text;
}

/** Breaks only between words, so that an option or a path can still be copied. */
export function wrappedLines(text: string, width: number): string[] {
  const lines: string[] = [];
  let room = -1;
  for (const word of printable(text).split(" ").filter(Boolean)) {
    const needed = stringWidth(word);
    if (needed < room) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
    room = needed < room ? room - needed - 1 : width - needed;
  }
  return lines;
}

export function wrapped(text: string, indent: number = 0): string {
  return wrappedLines(text, lineWidth() - indent)
    .map((line) => " ".repeat(indent) + line)
    .join("\n");
}

/** Terms with their explanations beside them, or beneath a long one. */
export function definitions(entries: [term: string, explanation: string][]): string {
  const terms = entries.map(([term]) => printable(term).trim());
  const indent = Math.max(0, ...terms.map(stringWidth).filter((width) => width <= LONGEST_TERM)) + 4;
  return entries
    .map(([, explanation], i) => {
      const [term, text] = [`  ${terms[i]}`, wrapped(explanation, indent)];
      return stringWidth(term) + 2 > indent ? `${term}\n${text}` : padded(term, indent) + text.trimStart();
    })
    .join("\n");
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Everything but the result goes to standard error, so that a pipe gets the result alone. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}
