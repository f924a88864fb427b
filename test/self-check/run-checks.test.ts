import { runChecks } from "../../taskpane/self-check/run-checks";

/** Keeps what is written, through `store`, and shows `result` in every formula's cell. */
async function findingsWhere(result, store = (cell) => cell) {
  let rows;
  const shown = (cell) => (cell?.formula ? result : store(cell));
  const report = runChecks(
    {
      addSheet: async (content) => ((rows = content.rows), content.name),
      read: async ({ row, column, rowCount }) => ({
        rows: rows.slice(row, row + rowCount).map((cells) => [shown(cells[column])]),
        hiddenRows: [],
      }),
    },
    new AbortController().signal,
  );
  await jest.runAllTimersAsync();
  return (await report).findings;
}

const aboutFormulas = ({ title }) => !/^(The pane|Text)/.test(title);

beforeAll(() => void jest.useFakeTimers());

test.each([null, { error: "#BUSY!" }])("a result that stays %j fails", async (result) => {
  const findings = (await findingsWhere(result)).filter(aboutFormulas);
  expect(findings).toHaveLength(12);
  for (const finding of findings)
    expect(finding).toMatchObject({ status: "failed", detail: expect.stringContaining("No result arrived") });
});

test.each([0, "0.75", ...["#NAME?", "#VALUE!", "#N/A", "#CALC!"].map((error) => ({ error }))])(
  "no formula passes when every one gives %j",
  async (result) => {
    const statuses = (await findingsWhere(result)).filter(aboutFormulas).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set(["failed"]));
  },
);

test("names the first cell that comes back changed", async () => {
  const findings = await findingsWhere(0, (cell) => (cell === "007" ? 7 : cell));
  expect(findings.at(-1)).toEqual({
    title: "Text stays text",
    status: "failed",
    detail: 'Row 6 was written as "007" and came back as 7.',
  });
});
