import { seededRandom } from "../../src/numerics/random";
import { tableOf } from "../../src/reading/cells";
import { attempt, isRefused, orRefuse } from "../../src/refusal";
import { analysisOf } from "../analysis/analysis-of";
import { MODEL, typed } from "./typed";

// One plan, one test and one model, written in many ways. Each must give the true figures or a question.

const ORDINARY = {
  channel: ["Channel", "Medium", "Marketing channel", "Kanal", "Line item"],
  scales: [
    ["", 1],
    [" (USD)", 1],
    [" £k", 1e3],
    [" ('000)", 1e3],
    [" in millions", 1e6],
    [" (€ mn)", 1e6],
  ],
  aside: ["Owner", "Remarks", "Approved by", "Kommentar"],
  change: ["Adjustment", "Change in spend", "Difference", "Net change"],
  amount: ["Amount", "Value", "Move"],
  sides: [
    ["Old budget", "New budget"],
    ["FY25", "FY26"],
    ["Last year", "This year"],
    ["As is", "To be"],
  ],
  direction: ["Direction", "Up/down"],
  ways: [
    ["Add", "Reduce"],
    ["More", "Less"],
    ["↑", "↓"],
  ],
  ends: [
    ["Source", "Destination"],
    ["Take from", "Give to"],
  ],
  roi: ["ROI", "MMM ROAS", "Revenue per $", "Return on ad spend"],
  marginal: ["mROAS", "ROI at the margin", "Next-dollar ROI", "Grenz-ROI"],
  spend: ["Spent", "Media cost", "Outlay", "Ausgaben"],
  error: ["Standard error", "S.E.", "StdErr"],
  testRoi: ["Measured ROAS", "Experiment ROI", "iROI"],
  otherRoi: ["GA4 ROAS", "Last-touch ROI", "Reported ROAS"],
  otherSpend: ["Planned spend", "Forecast cost"],
  lift: ["Sales uplift", "Extra revenue", "Inc. rev"],
  otherLift: ["Incremental visits", "Control revenue"],
  kinds: ["Blackout", "On/off", "Matched markets"],
};
/** The same with words that no list holds. */
const STRANGE = {
  ...ORDINARY,
  channel: ["Channel", "Kanava"],
  scales: [
    ["", 1],
    [" (tuhatta)", 1e3],
    [" (milj.)", 1e6],
    [" 千円", 1e3],
    [" (mil)", 1e3],
    [" / 1000", 1e3],
  ],
  aside: ["Owner", "Vastuu"],
  change: ["Change", "Muutos"],
  amount: ["Amount", "Change", "Määrä"],
  sides: [
    ["Nykyinen", "Planned spend"],
    ["Current spend", "Uusi budget"],
    ["Q4 spend", "Q1 spend"],
    ["Spend", "Budget"],
  ],
  direction: ["Direction", "Suunta"],
  ways: [
    ["Lisää", "Vähennä"],
    ["Increase", "Slash"],
  ],
  ends: [
    ["Mistä", "Mihin"],
    ["From", "Mihin"],
    ["Channel", "Beneficiary"],
  ],
  roi: ["ROI", "Tuotto", "Mallin ROI"],
  marginal: ["Rajatuotto", "Raja-ROI", "Marginal yield"],
  spend: ["Spend", "Kulut", "Cash out", "Net media"],
  error: ["SE", "Keskivirhe"],
  testRoi: ["Test ROI", "Testin ROAS", "Tuotto"],
  otherRoi: ["Shopify ROAS", "Kaupan ROI"],
  otherSpend: ["Planned spend", "Suunniteltu budget"],
  lift: ["Incremental revenue", "Lisämyynti", "Ad-driven sales"],
  otherLift: ["Incremental orders", "Incremental klikit"],
  kinds: ["Holdout", "Sammutus"],
};
const [NAMES, ROIS, MARGINALS, SPENDS] = [
  ["TV", "Search", "Social"],
  [3, 1.3, 2.6],
  [2.2, 0.6, 0.7],
  [1e6, 8e5, 5e5],
];
const model = typed(MODEL);

function writers(words) {
  const { uniform } = seededRandom(19);
  const oneOf = (items) => items[Math.floor(uniform() * items.length)];
  const word = (key) => oneOf(words[key]);
  const maybe = (column) => (uniform() < 0.35 ? [[column]] : []);
  const moneyWriter =
    ([unit, scale] = word("scales")) =>
    (header, amounts) => [header + unit, ...amounts.map((amount) => amount / scale)];
  const tableFrom = (first, groups) => {
    const count = first.length - 1;
    const all = [
      ...groups,
      ...maybe([word("aside"), ...Array.from({ length: count }, () => oneOf(["Ann", "tbc", "per email"]))]),
    ];
    const columns = [
      first,
      ...all
        .map((group) => [uniform(), group])
        .sort(([a], [b]) => a - b)
        .flatMap(([, group]) => group),
    ];
    return { ...tableOf(first.map((_, row) => columns.map((column) => column[row] ?? 0))), blanksMayBeZero: true };
  };
  const names = () => [word("channel"), ...NAMES];
  return {
    plan() {
      const [[from, to], amount, money] = [
        oneOf([
          [0, 1],
          [2, 0],
          [1, 2],
        ]),
        oneOf([3e4, 1.5e5]),
        moneyWriter(),
      ];
      const changes = NAMES.map((_, i) => (i === to ? amount : i === from ? -amount : 0));
      const [[before, after], [up, down], [source, destination]] = [word("sides"), word("ways"), word("ends")];
      const plan = oneOf([
        () => tableFrom(names(), [[money(word("change"), changes)]]),
        () =>
          tableFrom(names(), [
            [money(before, SPENDS)],
            [
              money(
                after,
                SPENDS.map((spend, i) => spend + changes[i]),
              ),
            ],
          ]),
        () =>
          tableFrom(names(), [
            [[word("direction"), ...changes.map((change) => (change > 0 ? up : change < 0 ? down : null))]],
            [money(word("amount"), changes.map(Math.abs))],
          ]),
        () => tableFrom([source, NAMES[from]], [[[destination, NAMES[to]]], [money(word("amount"), [amount])]]),
      ])();
      const read = () => {
        const { moves } = analysisOf({ roi: model, plan }).plan();
        return NAMES.map((name) => moves.find(({ channel }) => channel === name)?.change ?? 0);
      };
      return { table: plan, truth: changes, read };
    },
    test() {
      const [roi, se, spend, money] = [oneOf([0.8, 2.2]), oneOf([0.15, 0.5]), oneOf([3e4, 2e5]), moneyWriter()];
      const groups = oneOf([
        () => [
          [
            [word("testRoi"), roi],
            [word("error"), se],
          ],
          ...maybe([word("otherRoi"), 4.1]),
        ],
        () => [
          [money(word("spend"), [spend])],
          [money(word("lift"), [roi * spend]), money(word("error"), [se * spend])],
          ...maybe(money(word("otherSpend"), [spend * 1.5])),
          ...maybe([word("otherLift"), 7e4]),
        ],
      ])();
      const tests = tableFrom([word("channel"), "TV"], [...groups, ...maybe(["Test design", word("kinds")])]);
      const read = () =>
        orRefuse(analysisOf({ roi: model, tests: [tests] }).study().channels[0]).tests.flatMap(({ roi, se, kind }) => [
          roi,
          se,
          Number(kind === "whole"),
        ]);
      return { table: tests, truth: [roi, se, 1], read };
    },
    model() {
      const roi = tableFrom(names(), [
        [
          [word("roi"), ...ROIS],
          [word("error"), 0.3, 0.3, 0.3],
        ],
        [[word("marginal"), ...MARGINALS]],
        [moneyWriter()(word("spend"), SPENDS)],
        ...maybe([word("otherRoi"), 5, 6, 7]),
      ]);
      const read = () =>
        analysisOf({ roi })
          .study()
          .channels.map(orRefuse)
          .flatMap(({ posterior, marginal, spend, unreadMarginal, unreadSpend }) => {
            if (unreadMarginal ?? unreadSpend) orRefuse({ refused: unreadMarginal ?? unreadSpend });
            return [posterior.estimate, marginal?.estimate, spend];
          });
      return { table: roi, truth: NAMES.flatMap((_, i) => [ROIS[i], MARGINALS[i], SPENDS[i]]), read };
    },
  };
}

function outcomes(write) {
  const [asked, misread] = [[], []];
  for (let i = 0; i < 150; i++) {
    const { table, truth, read } = write();
    const got = attempt(read);
    if (isRefused(got)) asked.push(`${got.refused.code} ${JSON.stringify(table.rows)}`);
    else if (
      got.length !== truth.length ||
      !truth.every((value, k) => Math.abs(got[k] - value) <= 1e-9 * Math.abs(value))
    )
      misread.push(`${got} ${JSON.stringify(table.rows)}`);
  }
  return { asked, misread };
}

describe.each(["plan", "test", "model"])("a %s", (kind) => {
  test("in ordinary words is read with no question", () => {
    const { asked, misread } = outcomes(writers(ORDINARY)[kind]);
    expect([...misread, ...asked].slice(0, 5)).toEqual([]);
  });

  test("in strange words is never misread", () => {
    const { asked, misread } = outcomes(writers(STRANGE)[kind]);
    expect(misread.slice(0, 5)).toEqual([]);
    expect(asked.length).toBeGreaterThan(50);
  });
});
