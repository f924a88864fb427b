import { defineConfig } from "@playwright/test";
import tests, { launchOptions } from "../playwright.config";

export default defineConfig({
  ...tests,
  projects: undefined,
  testDir: __dirname,
  outputDir: "../test-results",
  reporter: "dot",
  // Each page starts cold, as a user's does.
  use: { ...tests.use, launchOptions },
});
