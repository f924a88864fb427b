import { MIXED_ROWS, xlsxFile } from "../../files/xlsx-file";
import { expectAccessible, expectLegible } from "../axe";
import { test as closed } from "../fixtures";
import { PlaygroundPage } from "./playground-page";
import { expect, test } from "./shared-playground";

closed(
  "opens under a sub-path on the worked example, ready for keys, and requests only its own files",
  async ({ page, site }) => {
    const home = `${site.url}/tools/leeway/`;
    const strays: string[] = [];
    const complaints: string[] = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.route("**", async (route) => {
      const url = route.request().url();
      if (url.startsWith(home)) return route.continue({ url: url.replace(home, `${site.url}/`) });
      strays.push(url);
      return route.abort();
    });
    const playground = new PlaygroundPage(page);
    await playground.open(home);
    expect(await playground.selection()).toEqual(["Worked example!A1:A129"]);
    await expect.poll(() => playground.shown("D3:D4")).toEqual([["14%"], ["6%"]]);

    await test.step("F6 moves between the grid, the sheet tabs, the pane and the header", async () => {
      const press = async (key: string, region: string) => {
        await page.keyboard.press(key);
        await expect(page.locator(region).locator(":focus"), `${key} to ${region}`).toHaveCount(1);
      };
      const [grid, tabs] = ["#sheet [id^=univer-doc-selection-container]", "#sheet [role=tablist]"];
      await page.keyboard.press("ArrowRight");
      await page.keyboard.type("7");
      await press("F6", tabs);
      await expect.poll(() => playground.cell("B1")).toBe(7);
      await press("ArrowRight", tabs);
      await press("ArrowRight", tabs);
      expect(await playground.activeSheet()).toBe((await playground.sheetNames())[2]);
      await press("ArrowLeft", tabs);
      await press("ArrowLeft", tabs);
      await press("Enter", grid);
      await press("F6", tabs);
      await press("F6", "#pane");
      await press("F6", "#header");
      await press("Tab", "#header");
      await press("Shift+F6", "#pane");
      await press("F6", "#header");
      await press("F6", grid);
      await page.keyboard.type("8");
      await playground.enter();
      await expect.poll(async () => (await playground.cells("B1:B2")).flat()).toContain(8);
      await press("Shift+F6", "#header");
    });

    await playground.openFile({ name: "model.xlsx", content: xlsxFile({ Data: MIXED_ROWS }) });
    expect(await playground.cell("B2")).toBe(1.5);
    expect({ strays, complaints }).toEqual({ strays: [], complaints: [] });
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toMatch(/^default-src 'self';/);
  },
);

closed(
  "in a browser with no storage and no Arial, it says that nothing is stored, and rounds numbers to fit",
  async ({ page }) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "indexedDB", { value: undefined });
      const canvas = CanvasRenderingContext2D.prototype;
      const [{ set, ...font }, fillText] = [Object.getOwnPropertyDescriptor(canvas, "font")!, canvas.fillText];
      const drawn = (window["drawn"] = new Set<string>());
      // Larger than Arial, as the usual stand-ins are.
      const larger = (value: string) => value.replace(/\b11pt/, "13pt");
      Object.defineProperty(canvas, "font", {
        ...font,
        set(value) {
          set!.call(this, larger(value));
        },
      });
      canvas.fillText = function (text, ...place) {
        drawn.add(text);
        fillText.call(this, text, ...place);
      };
    });
    const playground = new PlaygroundPage(page);
    await playground.open();
    await expect(playground.storeProblem).toContainText("does not let the playground store anything");
    await expect.poll(() => playground.shown("D3")).toEqual([["14%"]]);
    await playground.addSheet({ name: "Digits", rows: [[0.1354007428]] });
    const drawn = () => page.evaluate(() => [...window["drawn"]].filter((text) => /^0\.135|E-01$/.test(text)));
    await expect.poll(drawn).toEqual([expect.stringMatching(/^0\.135\d*$/)]);
  },
);

closed("says so when the functions do not load", async ({ page }) => {
  await page.route("**/functions.js", (route) => route.abort());
  const playground = new PlaygroundPage(page);
  await playground.open();
  await expect(playground.notice).toContainText("functions.js did not load");
});

test("the page's layout", async ({ playground, page }) => {
  await test.step("the pane resizes by pointer and keyboard, down to 320 px", async () => {
    const width = async () => (await playground.pane.boundingBox())!.width;
    const divider = page.getByRole("separator", { name: "Pane width" });
    expect(await width()).toBe(360);
    await divider.hover();
    await page.mouse.down();
    await page.mouse.move(page.viewportSize()!.width - 100, 300);
    await page.mouse.up();
    expect(await width()).toBe(320);
    await divider.press("ArrowLeft");
    expect(await width()).toBe(340);
    await divider.press("ArrowLeft");
  });

  await test.step("the page around the grid passes axe, in light and dark", async () => {
    const expectNoViolations = async (...without: string[]) => {
      for (const colorScheme of ["dark", "light"] as const) {
        await page.emulateMedia({ colorScheme });
        await expect
          .poll(() => page.evaluate(() => window.playground.univer.isDarkMode()))
          .toBe(colorScheme === "dark");
        await (colorScheme === "light" ? expectAccessible : expectLegible)(page, colorScheme, [
          "#sheet > *",
          ...without,
        ]);
      }
    };
    await expectNoViolations();
    await playground.openFile({ name: "empty.csv", content: "" });
    await playground.type("F2", "=LEEWAY.TIPPINGPOINT(1)");
    await expect(playground.message).toContainText("#VALUE!");
    await expectNoViolations("#pane");
  });

  await test.step("a new sheet's tab comes into view, and a narrow page fits its width", async () => {
    await playground.addSheet({ name: "The last of many sheets", rows: [] });
    await expect(page.getByRole("tab", { name: "The last of many sheets" })).toBeInViewport({ ratio: 0.9 });
    const size = page.viewportSize()!;
    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect((await playground.pane.boundingBox())!.width).toBe(320);
    await page.setViewportSize(size);
  });
});

test("keys typed beside the grid stay there, even while the sheet calculates", async ({ playground, page }) => {
  await playground.click("F2");
  await page.evaluate(() =>
    document.querySelector("#pane")!.prepend(Object.assign(document.createElement("input"), { id: "probe" })),
  );
  await page.locator("#probe").click();
  await page.keyboard.type("1.x");
  await page.evaluate(
    () => void window.playground.univer.getActiveWorkbook()!.getActiveSheet().getRange("G2").setValue("=1+1"),
  );
  await expect.poll(() => playground.cell("G2")).toBe(2);
  for (const key of ["Backspace", "2", "ArrowLeft", "3"]) await page.keyboard.press(key);
  await expect(page.locator("#probe")).toHaveValue("1.32");
  expect(await playground.cell("F2")).toBeNull();
  await playground.type("F2", "7");
  await expect.poll(() => playground.cell("F2")).toBe(7);
  await page.locator("#probe").evaluate((probe) => probe.remove());
});
