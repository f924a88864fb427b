import { knownTruthSheet } from "../../../src/samples/known-truth";
import { expect, test } from "./playground-page";

test("the known-truth sheet calculates, and follows a change of role", async ({ playground }) => {
  await playground.addSheet(knownTruthSheet());
  await expect
    .poll(() => playground.shown("A5:E7"))
    .toEqual([
      ["TV", "2.50", "2.47", "-1%", "resilient"],
      ["Search", "0.90", "1.34", "33%", "overturned"],
      ["Social", "0.80", "2.46", "67%", "resilient"],
    ]);
  await expect.poll(() => playground.shown("J41:L41")).toEqual([["Social", "2023-09-11", "2023-10-16"]]);
  await expect.poll(() => playground.shown("K60:K62")).toEqual([["confirmed"], ["overturned"], ["overturned"]]);
  await playground.type("H12", "confounder");
  await expect.poll(() => playground.cell("E7")).toBe("not supported");
  await expect.poll(() => playground.cell("B37")).toBe("Demand");
});
