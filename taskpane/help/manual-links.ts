/** Where the help site answers each question that brings someone to the pane's Help. */
export const MANUAL_LINKS: [text: string, href: string][] = [
  ["Which channels really pay?", "help/guide.html#1-check-a-model"],
  ["How wrong could the model be?", "help/guide.html#2-get-a-benchmark"],
  ["Where should the money go?", "help/guide.html#3-decide-a-budget"],
  ["How do I run a test?", "help/guide.html#4-run-a-test"],
  ["What does finance get?", "help/guide.html#5-send-the-review"],
  ["Why is my table not read?", "help/tables.html#questions"],
  ["Open the manual", "help/index.html"],
];
