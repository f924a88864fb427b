import { readFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import config from "../playwright.config";

const ASSETS = path.join(__dirname, "..", "assets");
const SIZES = [16, 32, 64, 80];

/** Redraws the ribbon's PNGs from icon.svg, since Office takes no SVG. */
async function renderIcons(): Promise<void> {
  const browser = await chromium.launch(config.use?.launchOptions);
  const page = await browser.newPage();
  await page.setContent(`<body style="margin:0;display:grid">${readFileSync(path.join(ASSETS, "icon.svg"), "utf8")}`);
  for (const size of SIZES) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: path.join(ASSETS, `icon-${size}.png`), omitBackground: true });
  }
  await browser.close();
}

void renderIcons();
