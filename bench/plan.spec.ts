// Times the shipped plan view in Chromium, on office.js and the fake host.
import { expect, test } from "../test/e2e/pane/pane";
import { drawsTable, listOf } from "./inputs";
import { median, report } from "./report";

const [CHANNELS, FRAME] = [20, 16];

/** Milliseconds from a slider's event until the plan's chart shows the worker's answer and is laid out. */
function timeChange(slider: HTMLInputElement, value: number): Promise<number> {
  return new Promise((resolve) => {
    const chart = document.querySelector(`[aria-label="The plan's chance against bias"]`) as Element;
    const observer = new MutationObserver(() => {
      observer.disconnect();
      chart.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    const gain = document.querySelector("[aria-label^='What the plan gains']") as Element;
    observer.observe(gain, { attributeFilter: ["aria-label"] });
    const start = performance.now();
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set?.call(slider, value);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

test("a change to a plan", async ({ excel, pane, page }) => {
  const names = listOf(CHANNELS, (i) => `Channel ${i + 1}`);
  // Each even channel's next unit returns more than the odd one's after it, so that every move gains.
  const draws = drawsTable(4000, CHANNELS).slice(1) as number[][];
  const rows = draws.map((row) => [...row, ...row.map((roi, i) => roi * (i % 2 === 0 ? 0.9 : 0.3))]);
  excel.load(
    { name: "Draws", rows: [["roi", "mroi"].flatMap((kind) => names.map((name) => `${kind}[${name}]`)), ...rows] },
    { name: "Spend", rows: [["Channel", "Spend"], ...names.map((name) => [name, 100_000])] },
  );
  excel.select("Draws!A:AN");
  await excel.open();
  await expect(pane.rows).toHaveCount(CHANNELS);
  await pane.addSource("Margins and details", () => excel.select("Spend!A1"));
  await pane.goTo("Budget", "Plan");
  for (let i = 0; i < CHANNELS; i += 2) {
    if (i > 0) await pane.press("Add a move");
    await pane
      .field("From")
      .last()
      .selectOption({ label: names[i + 1] });
    await pane.field("To").last().selectOption({ label: names[i] });
  }
  await expect(pane.root.getByRole("rowheader")).toHaveCount(CHANNELS + 1);
  const times: number[] = [];
  for (let change = 0; change < 61; change++) {
    times.push(
      await pane
        .field("Share of spend")
        .first()
        .evaluate(timeChange, 15 + ((change * 7) % 31)),
    );
    await page.waitForTimeout(50);
  }
  const finding = `A change to a plan that moves all ${CHANNELS} channels of 4,000 draws: median ${median(times).toFixed(1)} ms to redraw, fastest ${Math.min(...times).toFixed(1)} ms`;
  report(finding, `a median of at most ${FRAME} ms`, median(times) <= FRAME);
  expect.soft(median(times), finding).toBeLessThanOrEqual(FRAME);
});
