// Times the shipped plan views in Chromium, on office.js and the fake host.
import type { Locator } from "@playwright/test";
import { expect, test } from "../test/e2e/pane/pane";
import { drawsTable, listOf } from "./inputs";
import { median, report } from "./report";

const [CHANNELS, FRAME] = [20, 16];
const names = listOf(CHANNELS, (i) => `Channel ${i + 1}`);

/** Milliseconds from a slider's event until the worker's answer is on show in `watched`, and is laid out. */
function timeChange(slider: HTMLInputElement, { value, watched }: { value: number; watched: string }): Promise<number> {
  return new Promise((resolve) => {
    const result = document.querySelector(watched) as Element;
    const observer = new MutationObserver(() => {
      observer.disconnect();
      result.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    observer.observe(result, { attributeFilter: ["aria-label"], subtree: true });
    const start = performance.now();
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set?.call(slider, value);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

async function timeSlider(slider: Locator, least: number, watched: string, what: string, goal: number): Promise<void> {
  const times: number[] = [];
  for (let change = 0; change < 61; change++) {
    times.push(await slider.evaluate(timeChange, { value: least + ((change * 7) % 31), watched }));
    await slider.page().waitForTimeout(50);
  }
  const finding = `${what} ${CHANNELS} channels of 4,000 draws: median ${median(times).toFixed(1)} ms to redraw, fastest ${Math.min(...times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`;
  report(finding, `a median of at most ${goal} ms`, median(times) <= goal);
  expect.soft(median(times), finding).toBeLessThanOrEqual(goal);
}

test.beforeEach(async ({ excel, pane }) => {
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
});

test("a change of total", async ({ pane }) => {
  await pane.goTo("Budget");
  await expect(pane.sentence).toBeVisible();
  const slider = pane.field("Total, as a share of today's");
  await timeSlider(slider, 90, "[aria-label='Spend by channel']", "A change of total over", 100);
});

test("a change to a plan", async ({ pane }) => {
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
  const watched = "[aria-label^='What the plan gains']";
  await timeSlider(pane.field("Share of spend").first(), 15, watched, "A change to a plan that moves all", FRAME);
});
