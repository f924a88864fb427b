// Times the shipped pane in Chromium, on office.js and the fake host.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { DIST } from "../test/e2e/fixtures";
import { expect, test } from "../test/e2e/pane/pane";
import { drawsTable } from "./inputs";
import { median, report } from "./report";

function check(finding: string, goal: string, isMet: boolean): void {
  report(finding, goal, isMet);
  expect.soft(isMet, finding).toBe(true);
}

/** Milliseconds from a slider's event until the chart shows the worker's answer and is laid out. */
function timeSliderMove(slider: HTMLInputElement, value: number): Promise<number> {
  return new Promise((resolve) => {
    const chart = document.querySelector("[aria-label='Probability against bias']") as Element;
    const observer = new MutationObserver(() => {
      if (!chart.textContent.includes(`Confidence ${value}%`)) return;
      observer.disconnect();
      chart.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    observer.observe(chart, { subtree: true, characterData: true, childList: true });
    const start = performance.now();
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set?.call(slider, value);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/** Keeps, in `window.timings`, when the host last answered, when the overview was painted, and the longest task. */
function watch(page: Page): Promise<void> {
  return page.evaluate(() => {
    const timings = (window["timings"] = { arrived: 0, painted: 0, longestTask: 0 });
    const execute = window["fakeExcelExecute"];
    window["fakeExcelExecute"] = (...args) => execute(...args).finally(() => (timings.arrived = performance.now()));
    new MutationObserver(() => {
      if (timings.painted === 0 && document.querySelector("[aria-label=Channels] li"))
        requestAnimationFrame(() => setTimeout(() => (timings.painted ||= performance.now())));
    }).observe(document.body, { subtree: true, childList: true });
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) timings.longestTask = Math.max(timings.longestTask, duration);
    }).observe({ type: "longtask" });
  });
}

test("size", async ({ excel, pane, page, requested, site }) => {
  excel.load({ name: "Draws", rows: drawsTable(100, 1) });
  excel.select("A:A");
  await excel.open();
  await expect(pane.chart).toBeVisible();
  await page.waitForLoadState("networkidle");
  const files = requested.filter((url) => url.startsWith(site.url)).map((url) => new URL(url).pathname);
  const kilobytes = (names: string[]): number =>
    names.reduce((total, name) => total + gzipSync(readFileSync(path.join(DIST, name))).length / 1000, 0);
  const functions = kilobytes(["functions.js"]);
  const own = kilobytes([...new Set(files)].filter((name) => name !== "/functions.js"));
  check(`functions.js: ${functions.toFixed(0)} kB gzipped`, "at most 200 kB", functions <= 200);
  check(`The pane's first load, with its worker: ${own.toFixed(0)} kB gzipped`, "at most 400 kB", own <= 400);
});

test("slider", async ({ excel, pane, page }) => {
  excel.load({ name: "Draws", rows: drawsTable(40_000, 1) });
  excel.select("A:A");
  await excel.open();
  await pane.press("Keep as a review");
  await expect(pane.field("Held spread")).toBeVisible();
  const times: number[] = [];
  for (let value = 89; value > 50; value--) {
    times.push(await pane.confidence.evaluate(timeSliderMove, value));
    await page.waitForTimeout(50);
  }
  const within = times.filter((ms) => ms <= 16).length;
  check(
    `A slider move at 40,000 draws: median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms, ${within} of ${times.length} within a frame`,
    "a median of at most 16 ms",
    median(times) <= 16,
  );
});

test("overview", async ({ excel, pane, page }) => {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    excel.load({ name: "Draws", rows: drawsTable(4000, 20) });
    excel.select("Z1");
    await excel.open();
    await page.waitForLoadState("networkidle");
    await watch(page);
    excel.select("A:T");
    await page.waitForFunction(() => window["timings"].painted, undefined, { polling: 500 });
    await expect(pane.rows).toHaveCount(20);
    times.push(await page.evaluate(() => window["timings"].painted - window["timings"].arrived));
  }
  check(
    `The overview of 20 channels of 4,000 draws, in a newly opened pane: median ${median(times).toFixed(0)} ms after the cells arrive`,
    "at most 300 ms",
    median(times) <= 300,
  );
});

test("the largest table", async ({ excel, pane, page }) => {
  test.setTimeout(600_000);
  excel.load({ name: "Draws", rows: drawsTable(3999, 500) });
  excel.select("A5000");
  await excel.open();
  await watch(page);
  excel.select("A1:SF4000");
  await page.waitForFunction(() => window["timings"].painted, undefined, { polling: 500, timeout: 500_000 });
  await expect(pane.source).toContainText("500 channels");
  const { arrived, painted, longestTask } = await page.evaluate(() => window["timings"]);
  check(
    `500 channels in 2,000,000 cells: shown ${((painted - arrived) / 1000).toFixed(1)} s after the cells arrive; the pane's longest pause is ${longestTask.toFixed(0)} ms`,
    "no pause over 500 ms",
    longestTask <= 500,
  );
});
