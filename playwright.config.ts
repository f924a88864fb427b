import { defineConfig } from "@playwright/test";
import { BROWSER, findProgram } from "./scripts/programs";

const executablePath = findProgram(BROWSER);
if (!executablePath) throw new Error(`Install ${BROWSER.title}, or set ${BROWSER.variable} to its path.`);

export const launchOptions = {
  executablePath,
  // Without the last, the headless shell spaces letters more widely than the browser does.
  args: ["--disable-gpu", "--disable-quic", "--font-render-hinting=none"],
};

export default defineConfig({
  testDir: "test/e2e",
  projects: [
    { name: "product", testIgnore: "release/*" },
    { name: "release", testMatch: "release/*" },
  ],
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    // With no GPU, each frame of an animation costs processor time, and a click waits until its target is still.
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    screenshot: "only-on-failure",
    // For test/e2e/warm-browser.ts.
    launchOptions: { executablePath, args: [...launchOptions.args, "--process-per-site"] },
  },
});
