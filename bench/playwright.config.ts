import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

export default defineConfig(tests, { testDir: __dirname, outputDir: "../test-results", reporter: "dot" });
