import * as fs from "node:fs";
import { MEETING_TABLES } from "../../src/samples/budget-meeting";
import { SAMPLE_TEST, regionalEvents, regionalTable } from "../../src/samples/regional-market";
import { partsOf } from "../review/xlsx";
import { at, file, leeway, records } from "./run-command";

const model = () => file("model.csv", MEETING_TABLES.model.rows);
const history = () => file("history.csv", regionalTable(false));
const later = () => file("later.csv", regionalTable(true));
const events = () => file("events.csv", regionalEvents());

test("geoplan recommends a design with a model, and only lists them without", async () => {
  const { stdout } = await leeway("geoplan", history(), "--model", model(), "--channel", "search");
  expect(stdout).toContain(SAMPLE_TEST.markets.join(", "));
  expect(stdout).toMatch(/Cost +Worth/);
  const designs = await records("geoplan", history(), "--spend", "96,000", "--change=-50%");
  expect(designs.map(({ recommended, cost }) => [recommended, cost])).toEqual(Array(15).fill([false, null]));
  expect(designs[0].spendChange / (96_000 * designs[0].share)).toBeCloseTo(-1, 1);
});

test("geotest takes its test from a file or from options, and fails when that cannot be read", async () => {
  const typed = ["--channel", "Search", "--start", "2025-09-29", "--end", "2025-10-12", "--markets"];
  expect(await records("geotest", later(), ...typed, "Dallas, Austin")).toEqual(
    await records("geotest", later(), events()),
  );
  expect(await leeway("geotest", later(), ...typed, "Atlantis")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Atlantis"),
  });
  expect((await leeway("geotest", later())).status).toBe(1);
});

test("--geo adds the test to another command", async () => {
  const actions = await records("actions", model(), "--geo", later(), "--geo-events", events());
  expect(actions[1]).toMatchObject({ channel: "Search", action: "reduce" });
});

test("the review carries the recommended design, less whatever was left out", async () => {
  const words = async (...options) => {
    const { status } = await leeway(
      "review",
      model(),
      "--geo",
      history(),
      "--out",
      at("r.xlsx"),
      "--force",
      "--values-only",
      ...options,
    );
    expect(status).toBe(0);
    return Object.values(partsOf(fs.readFileSync(at("r.xlsx")))).join();
  };
  expect(await words()).toMatch(/withholds \$16,900[^]*Dallas, Austin/);
  const withoutSpend = await words("--no-spend");
  expect(withoutSpend).toContain("Dallas, Austin");
  expect(withoutSpend).not.toMatch(/16,9|withholds|It costs/);
  expect(await words("--no-tests")).not.toContain("Dallas");
});
