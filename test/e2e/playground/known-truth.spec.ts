import { knownTruthSheet } from "../../../src/samples/known-truth";
import { expect, test } from "./playground-page";

test("the known-truth sheet calculates, and follows a change of role", async ({ playground }) => {
  await playground.addSheet(knownTruthSheet());
  await expect
    .poll(() => playground.shown("A5:E7"))
    .toEqual([
      ["TV", "2.50", "2.56", "2%", "resilient"],
      ["Search", "0.90", "1.34", "33%", "overturned"],
      ["Social", "0.80", "2.53", "68%", "resilient"],
    ]);
  await playground.type("H12", "confounder");
  await expect.poll(() => playground.cell("E7")).toBe("not supported");
  await expect.poll(() => playground.cell("B37")).toBe("Demand");
});
