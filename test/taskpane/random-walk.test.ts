import fc from "fast-check";
import { Analysis } from "../../src/analysis/analysis";
import { type Grid, tableOf } from "../../src/reading/cells";
import { areaReference, columnLetters } from "../../src/references";
import type { Change } from "../../src/study/choices";
import type { Question } from "../../src/study/questions";
import { readEntry } from "../../taskpane/controls/number-entry";
import type { Page, Pane } from "../../taskpane/state/pane";
import { nameToday } from "../../taskpane/verdicts/analysis";
import { rearrangement } from "../fake-excel/rearrangement";
import { quoteSheet } from "../fake-excel/references";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const NAMES = ["TV", "Search", "Social", "Radio", "Email", "Print", "Cinema", "Outdoor", "Podcast", "Affiliates"];
/** Each table stands alone on its sheet, a little way in, so that most deletions miss its headers. */
const inset = (rows: Grid): Grid => [[], [], [], [], [], ...rows.map((row) => [null, null, null, null, null, ...row])];
const TABLES = {
  roi: inset([["Channel", "ROI", "SD"], ...NAMES.map((name, i) => [name, 1.5 + i / 2, 0.3])]),
  details: inset([
    ["Channel", "Spend", "Benchmark bias", "Margin"],
    ...NAMES.map((name, i) => [name, 1000 + i, 0.1 + (i % 3) / 5, 0.6]),
  ]),
  tests: inset([
    ["Channel", "Test ROI", "Test SE"],
    ["Affiliates", 5.5, 0.4],
    ["Podcast", 0.4, 0.3],
  ]),
};
type Role = keyof typeof TABLES;
const ROLES = Object.keys(TABLES) as Role[];
const PAGES: Page[] = ["verdicts", "sources", "weekly", "plan", "share", "help"];

/** All that is on the sheet where a table is now. The test finds it by a name of its own, and not by the pane's ties. */
function tableIn({ excel }: PlainPane, role: Role) {
  const sheet = excel.book.cellsNamed(`Truth_${role}`)?.sheet;
  const area = sheet?.usedPart();
  const at = (row: number, column: number) =>
    `${quoteSheet(sheet!.name)}!${columnLetters(area!.column + column)}${area!.row + row + 1}`;
  return (
    sheet &&
    area && { area, at, rows: sheet.values(area), reference: `${quoteSheet(sheet.name)}!${areaReference(area)}` }
  );
}

type Step = (plain: PlainPane) => unknown;
const step = <Values>(name: string, values: fc.Arbitrary<Values>, act: (plain: PlainPane, values: Values) => unknown) =>
  values.map((drawn): Step =>
    Object.assign((plain: PlainPane) => act(plain, drawn), { toString: () => `${name} ${JSON.stringify(drawn)}` }),
  );
const role = fc.constantFrom(...ROLES);
const near = fc.nat(15);

const steps = fc.oneof(
  {
    weight: 5,
    arbitrary: rearrangement.map((move) =>
      Object.assign((plain: PlainPane) => move(plain.excel), { toString: () => String(move) }),
    ),
  },
  {
    weight: 3,
    arbitrary: step(
      "select",
      fc.tuple(fc.nat(), near, near, near, fc.nat(4)),
      ({ excel }, [sheet, row, column, rows, columns]) => {
        const names = excel.sheetNames();
        excel.select(
          `${quoteSheet(names[sheet % names.length])}!${areaReference({ row, column, rowCount: rows + 1, columnCount: columns + 1 })}`,
        );
      },
    ),
  },
  {
    weight: 3,
    arbitrary: step(
      "scale a figure",
      fc.tuple(role, near, fc.nat(3), fc.constantFrom(0.3, 0.7, 1.2)),
      (plain, [role, row, column, by]) => {
        const table = tableIn(plain, role);
        const cell = table?.rows[row]?.[column];
        return typeof cell === "number" && plain.excel.edit(table!.at(row, column), cell * by);
      },
    ),
  },
  {
    weight: 2,
    arbitrary: step("add a channel", fc.nat(1e6), async (plain, id) => {
      for (const table of [tableIn(plain, "roi"), tableIn(plain, "details")]) {
        const copy = table?.rows
          .at(-1)!
          .map((cell) => (typeof cell === "string" && cell ? `New ${id}` : cell === "" ? null : cell));
        if (copy) await plain.excel.edit(table!.at(table!.area.rowCount, 0), [copy]);
      }
    }),
  },
  { weight: 1, arbitrary: step("go to", fc.constantFrom(...PAGES), ({ pane }, page) => pane.goTo(page)) },
  {
    weight: 1,
    arbitrary: step("set the confidence to", fc.constantFrom(0.7, 0.95), ({ pane }, confidence) =>
      pane.change({ confidence }),
    ),
  },
  { weight: 2, arbitrary: step("reopen", fc.constant(""), (plain) => plain.open({ blank: null })) },
);

async function reviewOfAllTables(): Promise<PlainPane> {
  const plain = await new PlainPane({ ...TABLES, Spare: [["Notes"]], More: [] }).open({ blank: null });
  for (const role of ROLES) {
    await plain.excel.setName(`Truth_${role}`, `=${role}!$A$1:$Z$99`);
    await plain.add(role, `${role}!F6`);
  }
  return plain;
}

/** Channel, verdict, break-even and tipping point, as VERDICTS gives them. Empty where it refuses or a table is gone. */
async function byFormula(plain: PlainPane, confidence: number) {
  const [roi, details, tests] = ROLES.map((role) => tableIn(plain, role)?.reference);
  if (!roi || !details || !tests) return [];
  const { rows } = await plain.excel.evaluate(`=LEEWAY.VERDICTS(${roi},,${confidence},${details},,,${tests})`);
  const figure = (cell: unknown) => (typeof cell === "number" ? cell : undefined);
  return rows.slice(1).map((row) => [row[0], row[1], figure(row[5]), figure(row[7])]);
}

test("whatever a user does, the pane gives the verdicts of VERDICTS on the review's tables, or says why there are none", async () => {
  const counts = { withVerdicts: 0, withReason: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 15, maxLength: 25 }), async (walk) => {
      const plain = await reviewOfAllTables();
      let confidence = plain.pane.review.confidence;
      for (const next of walk) {
        await plain.act(() => next(plain));
        if (String(next).startsWith("set the confidence")) confidence = Number(String(next).split(" ").at(-1));
        const shown = plain.pane.analysis!.rows.map(({ name, verdict, figures }) => [
          name,
          verdict,
          figures?.breakEven,
          figures?.tipping.direction,
        ]);
        expect(shown).toEqual(await byFormula(plain, confidence));
        if (shown.length === 0) expect(plain.reasons()).toMatch(/\w{3}.*\.$/);
        if (shown.length === 0) counts.withReason++;
        else if (shown.some(([, verdict]) => verdict !== "not assessable")) counts.withVerdicts++;
      }
      expect(plain.excel.faults).toEqual([]);
    }),
    { seed: 10, numRuns: 30 },
  );
  expect(counts.withVerdicts).toBeGreaterThan(300);
  expect(counts.withReason).toBeGreaterThan(20);
});

describe("with typed choices, answers and a second model", () => {
  const IDS = ["TV", "Search", "Social", "Radio"];
  const ROIS = [3.2, 2.6, 2.2, 1.6];
  const NEW_NAMES = ["Kestrel", "Quince", "Wombat", "Zircon", "Fjord", "Oboe", "Gecko", "Lynx"];
  const A_SHARE = { isPercent: true, check: (value) => (value > 0 && value <= 1 ? undefined : "no") };
  /** What each entry is to leave in force. Null for one that must change nothing. */
  const ENTRIES = { "90": 0.9, "65 %": 0.65, "50,5": 0.505, "150": null, "0.35": null, "6x5": null, "-": null };

  /** What the user knows: each row's channel, and all that they have said of it, by that channel's first name. */
  class Mind {
    names = [...IDS];
    /** The row that each name has stood for. A replaced channel's names stand for none. */
    rowOf = new Map(IDS.map((name, row) => [name, row]));
    inPoints = { roi: false, other: true };
    margin?: number;
    said = IDS.map(() => ({}) as { margin?: number; check?: number; hasTest?: boolean; isUnshared?: boolean });
    spare = [...NEW_NAMES];
    asked = new Set<string>();

    table(role: "roi" | "other"): Grid {
      const unit = this.inPoints[role] ? 100 : 1;
      const rows = ROIS.map((roi, row) => [this.names[row], (role === "roi" ? roi : roi - 0.4) * unit, 0.2 * unit]);
      return [["Channel", "ROI", "SD"], ...rows];
    }

    /** The same review, made at once and with nothing to follow. */
    afresh(): Analysis {
      const byName = (key: "margin" | "check") =>
        Object.fromEntries(this.said.flatMap((said, row) => (said[key] ? [[this.names[row], said[key]]] : [])));
      const roles = ["roi", "other"] as const;
      return new Analysis({
        sources: roles.map((role) => ({ id: role, role, table: tableOf(this.table(role)) })),
        choices: {
          margin: this.margin,
          margins: byName("margin"),
          typedBenchmarks: byName("check"),
          tables: Object.fromEntries(
            roles.map((role) => [role, { units: this.inPoints[role] ? "percent" : "multiples" }]),
          ),
        },
        typedTests: this.said.flatMap(({ hasTest }, row) => (hasTest ? failedTest(this.names[row]) : [])),
      });
    }

    /** The true answer, if the question has one among its buttons. */
    answerTo({ doubt, answers }: Question): Change | undefined {
      const { code, choice, name, alias } = causeOf(doubt);
      const labelled = (...labels: unknown[]) =>
        answers.find(({ label }) => labels.includes(label.kind === "isChannel" ? label.name : label.kind))?.change;
      const [role] = Object.keys(answers[0].change.tables ?? {});
      this.asked.add(`${code} ${choice ?? role}`);
      if (role) return labelled("forget", this.inPoints[role] ? "points" : "multiples");
      const row = this.rowOf.get(alias ?? name);
      return row === undefined ? labelled("drop", "isGone") : labelled(this.names[row]);
    }
  }

  const causeOf = (doubt) => ((doubt.reason ?? doubt.because) ? causeOf(doubt.reason ?? doubt.because) : doubt);
  const failedTest = (channel: string) => ({ channel, kind: "whole" as const, value: 0.3, se: 0.1 });
  type Move = (plain: PlainPane, mind: Mind) => unknown;
  const move = <Values>(
    name: string,
    values: fc.Arbitrary<Values>,
    act: (plain: PlainPane, mind: Mind, values: Values) => unknown,
  ) =>
    values.map((drawn): Move =>
      Object.assign((plain, mind) => act(plain, mind, drawn), { toString: () => `${name} ${JSON.stringify(drawn)}` }),
    );
  const row = fc.nat(IDS.length - 1);
  const overwrite = async ({ excel }: PlainPane, mind: Mind) => {
    for (const role of ["roi", "other"] as const) await excel.edit(`${role}!A1`, mind.table(role));
  };
  const rename = (plain: PlainPane, mind: Mind, row: number, name = mind.names[row]) => {
    mind.names[row] = name;
    mind.rowOf.set(name, row);
    return overwrite(plain, mind);
  };
  /** A channel's fields are on show only while there are verdicts. */
  const typing = (act: (pane: Pane, name: string, said: Mind["said"][number]) => void) => (plain, mind, row) =>
    plain.pane.analysis.rows.length > 0 && act(plain.pane, mind.names[row], mind.said[row]);

  const moves = fc.oneof(
    move("respell", row, (plain, mind, row) => {
      const name = mind.names[row];
      return rename(plain, mind, row, name === name.toLowerCase() ? `${name.toUpperCase()}.` : name.toLowerCase());
    }),
    move("rename", row, (plain, mind, row) => rename(plain, mind, row, mind.spare.pop())),
    move("replace", row, (plain, mind, row) => {
      if (mind.spare.length === 0) return;
      for (const [name, at] of mind.rowOf) if (at === row) mind.rowOf.delete(name);
      mind.said[row] = {};
      return rename(plain, mind, row, mind.spare.pop());
    }),
    move("overwrite in other units", fc.constantFrom("roi", "other"), (plain, mind, role) => {
      mind.inPoints[role] = !mind.inPoints[role];
      return overwrite(plain, mind);
    }),
    move(
      "say what the figures are",
      fc.constant(""),
      ({ pane }, mind) =>
        pane.analysis!.rows.length > 0 &&
        pane.choose({ tables: { roi: { units: mind.inPoints.roi ? "percent" : "multiples" } } }),
    ),
    move("enter as the margin", fc.constantFrom(...Object.keys(ENTRIES)), ({ pane }, mind, text) => {
      const entry = readEntry(text, A_SHARE);
      if ("value" in entry) pane.choose({ margin: entry.value });
      mind.margin = ENTRIES[text] ?? mind.margin;
    }),
    move(
      "type a margin for",
      row,
      typing((pane, name, said) => pane.choose({ margins: { [name]: (said.margin = 0.35) } })),
    ),
    move(
      "type a check for",
      row,
      typing((pane, name, said) => pane.choose({ typedBenchmarks: { [name]: (said.check = 0.8) } })),
    ),
    move(
      "type a failed test for",
      row,
      typing((pane, name, said) => {
        if (!said.hasTest) pane.change(({ typedTests = [] }) => ({ typedTests: [...typedTests, failedTest(name)] }));
        said.hasTest = true;
      }),
    ),
    move(
      "leave out",
      fc.nat(IDS.length - 2),
      typing((pane, name, said) => {
        pane.change(({ share }) => ({ share: { ...share, leftOut: [...share.leftOut, name] } }));
        said.isUnshared = true;
      }),
    ),
    move("reopen", fc.constant(""), (plain) => plain.open()),
  );

  /** The questions on every tab, after checking that what the tabs do show is right. */
  async function openQuestions(plain: PlainPane, mind: Mind): Promise<Question[]> {
    const { analysis, review } = plain.pane;
    const afresh = mind.afresh();
    if (analysis!.refused) {
      expect(analysis!.questions.length).toBeGreaterThan(0);
      return analysis!.questions;
    }
    expect(analysis!.rows.map(({ name, verdict }) => [name, verdict])).toEqual(
      afresh.channels().map(({ channel, verdict }) => [channel.name, verdict]),
    );
    const [share, compared] = await plain.act(({ run }) =>
      Promise.all([run("share.shareable", undefined), run("compare.models", { withRivals: true })]),
    );
    if (!share.refused)
      expect(new Set(review.share.leftOut.map((name) => nameToday(analysis, name)))).toEqual(
        new Set(mind.names.filter((_, row) => mind.said[row].isUnshared)),
      );
    const asked = compared.questions.filter(({ doubt }) => doubt.code !== "marginMissing");
    if (asked.length === 0)
      expect(compared.picture!.channels.map(({ verdict }) => verdict)).toEqual(
        afresh.comparison().channels.map(({ verdict }) => verdict),
      );
    return [...(share.questions ?? []), ...asked];
  }

  test("no verdict improves, and no channel is shared, because a choice was lost; and every question has a true answer", async () => {
    const asked = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(moves, fc.boolean()), { minLength: 12, maxLength: 18 }), async (walk) => {
        const mind = Object.assign(new Mind(), { asked });
        const plain = await new PlainPane({ roi: mind.table("roi"), other: mind.table("other") }).open();
        for (const role of ["roi", "other"] as const) await plain.add(role, `${role}!A1`);
        for (const [next, answersNow] of walk) {
          await plain.act(() => next(plain, mind));
          let [question] = await openQuestions(plain, mind);
          for (let round = 0; answersNow && question; round++) {
            const change = mind.answerTo(question);
            expect([question.doubt, change !== undefined, round < 20]).toEqual([question.doubt, true, true]);
            await plain.act((pane) => pane.choose(change!));
            [question] = await openQuestions(plain, mind);
          }
        }
        expect(plain.excel.faults).toEqual([]);
      }),
      { seed: 23, numRuns: 15 },
    );
    const typed = ["margins", "typedBenchmarks", "typedTests", "unshared", "aliases"];
    expect([...asked]).toEqual(
      expect.arrayContaining([
        ...typed.map((choice) => `choiceFitsNoChannel ${choice}`),
        ...["roi", "other"].flatMap((role) => [`unitsInDoubt ${role}`, `answerOutdated ${role}`]),
      ]),
    );
  });
});
