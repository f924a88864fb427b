import { formatMoney, formatPercents } from "../../src/format";
import { CATALOGUES, say } from "../../src/reporting/messages/message";

test("no two messages share a code", () => {
  const codes = CATALOGUES.flatMap((catalogue) => Object.keys(catalogue));
  expect(codes.filter((code, i) => codes.indexOf(code) < i)).toEqual([]);
});

test("a voice reaches the messages inside a message", () => {
  const because = { code: "cutBeyondSpend", channel: "Video", cut: 123_456, spend: 654 } as const;
  const words = say(
    { code: "modelUnreadable", model: "Q1", because },
    { face: "pane", money: () => "an amount", channel: () => "a channel" },
  );
  expect(words).toMatch(/^In "Q1": The plan cuts a channel by an amount, and it spends only an amount/);
});

test("an option is spelt as its reader types it", () => {
  const doubt = { code: "percentOrRatio", text: "ROI %" } as const;
  expect(say(doubt, { face: "command" })).toContain("add --units multiples");
  expect(say(doubt, { face: "library" })).toContain('add `units: "multiples"`');
  expect(say({ code: "marginMissing" }, { face: "library" })).toContain("with `marginOf`, or give `margin`");
});

test("percentages that are compared never look equal unless they are", () => {
  expect(formatPercents(0.136, 0.142)).toEqual(["13.6%", "14.2%"]);
  expect(formatPercents(0.136, 0.22)).toEqual(["14%", "22%"]);
});

test("money has three digits, and its currency", () => {
  expect([formatMoney(91_573), formatMoney(-1249, "€"), formatMoney(27.5, "CHF")]).toEqual([
    "91,600",
    "-€1,250",
    "CHF 27.50",
  ]);
});
