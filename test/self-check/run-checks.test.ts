import { runChecks } from "../../taskpane/self-check/run-checks";
import { PlainExcel } from "../fake-excel/plain-excel";

const withStatus = (findings, wanted) => findings.filter(({ status }) => status === wanted);

describe("on a spreadsheet that works", () => {
  test("every check passes, and a second run finds the first one's cells wherever they went", async () => {
    const excel = new PlainExcel();
    const { sheet, findings } = await runChecks(await excel.open({ blank: null }));
    expect(findings).toEqual(withStatus(findings, "passed"));
    expect(findings).toHaveLength(26);

    await excel.renameSheet(sheet, "Renamed");
    await excel.insert("1:2");
    const reopened = await excel.open({ blank: null });
    const earlier = async () => (await runChecks(reopened)).findings.find(({ title }) => title.startsWith("The last"));
    expect(await earlier()).toMatchObject({ status: "passed", detail: "Its cells were found at Renamed!D4:D83." });
    await excel.setName("Leeway_self_check_000000", "=Renamed!$D$2:$D$81");
    expect(await earlier()).toMatchObject({ status: "failed" });
    expect(Object.keys(excel.names())).toHaveLength(1);
    expect(excel.faults).toEqual([]);
  });
});

describe("on one that does not", () => {
  /** Keeps what is written, through `store`, and shows `resultOf` its formula in every formula's cell. */
  async function findingsWhere(resultOf, store = (cell) => cell, place = (address) => address) {
    let rows, tied;
    const shown = (cell) => (cell?.formula ? resultOf(cell.formula) : store(cell ?? null));
    const report = runChecks({
      addSheet: async (content) => ((rows = content.rows), content.name),
      read: async ({ row, column, rowCount, columnCount }) => ({
        rows: rows
          .slice(row, row + rowCount)
          .map((cells) => Array.from({ length: columnCount }, (_, c) => shown(cells[column + c]))),
        hiddenRows: [],
      }),
      retie: async (_tie, address) => void (tied = place(address)),
      locate: async () => [tied],
      formulasSeeTies: true,
    });
    await jest.runAllTimersAsync();
    return (await report).findings;
  }

  const aboutFormulas = ({ title }) => !/^(The pane|Text)/.test(title);
  const detailOf = (findings, title) =>
    withStatus(findings, "failed").find((finding) => finding.title === title).detail;

  beforeAll(() => void jest.useFakeTimers());

  test.each([null, { error: "#BUSY!" }])("a result that stays %j fails", async (result) => {
    const findings = (await findingsWhere(() => result)).filter(aboutFormulas);
    expect(findings).toHaveLength(22);
    for (const finding of findings)
      expect(finding).toMatchObject({ status: "failed", detail: expect.stringContaining("No result arrived") });
  });

  test.each([0, "0.75", "Channel", ...["#NAME?", "#VALUE!", "#N/A", "#CALC!"].map((error) => ({ error }))])(
    "no formula passes when every one gives %j",
    async (result) => {
      const statuses = (await findingsWhere(() => result)).filter(aboutFormulas).map(({ status }) => status);
      expect(new Set(statuses)).toEqual(new Set(["failed"]));
    },
  );

  test("names a table that one error spoils, and a formula that does not grow with its name", async () => {
    const results = { VERDICTS: { error: "#VALUE!" }, "PROBABILITY.NORM": 0.96228, PROBABILITY: 30 / 40 };
    const findings = await findingsWhere((formula) => results[/LEEWAY\.(.+?)\(/.exec(formula)![1]] ?? 0);
    expect(detailOf(findings, "A refused channel among verdicts")).toContain("made the whole table #VALUE!");
    expect(detailOf(findings, "A source that grows")).toBe("Expected 0.875, but got 0.75.");
  });

  test("names the first cell that comes back changed, and a name that leads elsewhere", async () => {
    const findings = await findingsWhere(
      () => 0,
      (cell) => (cell === "007" ? 7 : cell),
      (address) => ({ ...address, row: 0 }),
    );
    expect(detailOf(findings, "Text stays text")).toBe('Row 6 was written as "007" and came back as 7.');
    expect(detailOf(findings, "A source that grows")).toMatch(/D2:D41 led to .*D1:D40/);
  });
});
