import { readFileSync } from "node:fs";
import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { summaryTable } from "../../../src/samples/sample-tables";
import { Summary } from "../../review/summary";
import { Pane, SAMPLE_VERDICTS } from "../pane/pane";
import { expect, test } from "./shared-playground";

const csv = (rows) => rows.map((row) => row.join(",")).join("\n");

test("the pane follows a dragged range, and gives the number that the formula does", async ({ playground, page }) => {
  const pane = new Pane(page);
  await expect(pane.figure("Tips on spread")).toHaveText("14%");
  await playground.type("F2", "=LEEWAY.PROBABILITY(A2:A22)");
  await playground.drag("A2", "A22");
  await expect(pane.review).toContainText("Worked example!A2:A22");
  await expect.poll(() => playground.cell("F2")).toBe(18 / 21);
  await expect(pane.figure("Probability with no bias")).toHaveText("85.7%");
});

test("files as people save them give the clean file's verdicts", async ({ playground, page }) => {
  const pane = new Pane(page);
  const clean = csv(summaryTable());
  const european = clean.replaceAll(",", ";").replaceAll(".", ",");
  const files = {
    clean,
    semicolons: clean.replaceAll(",", ";"),
    "decimal commas": european,
    "byte-order mark": `\ufeff${clean}`,
    "title rows": `Résultats du modèle, T3\nDraft\n\n${clean}\n\nSource: finance`,
    "letter case": clean.replace(/^.*/, (headers) => headers.toUpperCase()),
    accents: european.replace("Prior mean", "Priór méan"),
  };
  let expected: string[] | undefined;
  for (const [name, content] of Object.entries(files)) {
    await playground.openFile({ name: `${name}.csv`, content });
    await expect(pane.review).toContainText(`${name}!`);
    await pane.expectVerdicts(SAMPLE_VERDICTS);
    expect(await pane.rows.allTextContents(), name).toEqual((expected ??= await pane.rows.allTextContents()));
  }
});

test("a weekly file goes to benchmarked verdicts and a downloaded review workbook", async ({ playground, page }) => {
  const pane = new Pane(page);
  await playground.openFile({ name: "weekly.csv", content: csv(knownTruthMarket()) });
  await pane.press("Start a new review");
  await pane.field("Discount").selectOption("confounder");
  await pane.field("Demand").selectOption("ignore");
  await pane.press("Confirm the roles");
  await pane.goTo("Verdicts");
  await expect(pane.row("Search")).toContainText(/overturned.*checked against Discount/);

  await pane.goTo("Share");
  const download = page.waitForEvent("download");
  await pane.press("Create the workbook");
  const summary = new Summary(readFileSync(await (await download).path()));
  expect(["Channel", "Verdict", "Benchmark"].map((header) => summary.at(1, header))).toEqual([
    "Search",
    "overturned",
    "Discount",
  ]);
});
