import { defineConfig } from "@playwright/test";
import { BROWSER, findProgram } from "./scripts/programs";

const executablePath = findProgram(BROWSER);
if (!executablePath) throw new Error(`Install ${BROWSER.title}, or set ${BROWSER.variable} to its path.`);

export default defineConfig({
  testDir: "test/e2e",
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"],
    },
  },
});
