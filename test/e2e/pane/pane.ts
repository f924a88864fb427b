import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "../../fake-excel/fixture";

/** The task pane, in Excel or in the playground, found by what a user sees. */
export class Pane {
  readonly root: Locator;
  /** The bar that names the open review, or the selection. */
  readonly review: Locator;
  /** Asks for a table, or offers to use the selected one. */
  readonly prompt: Locator;
  readonly questions: Locator;
  readonly source: Locator;
  readonly sentence: Locator;
  readonly alert: Locator;
  readonly chart: Locator;
  readonly confidence: Locator;
  readonly rows: Locator;

  constructor(page: Page) {
    this.root = page.locator("#pane");
    this.review = this.root.getByTestId("review");
    this.prompt = this.root.getByRole("region", { name: "Selection" });
    this.questions = this.root.getByRole("region", { name: "Questions" });
    this.source = this.root.getByTestId("source");
    this.sentence = this.root.getByTestId("sentence");
    this.alert = this.root.getByRole("alert");
    this.chart = this.root.getByRole("slider", { name: "Probability against bias" });
    this.confidence = this.root.getByRole("slider", { name: /^Confidence/ });
    this.rows = this.root.getByRole("list", { name: "Channels" }).getByRole("button");
  }

  field(label: string): Locator {
    return this.root.getByLabel(label, { exact: true });
  }

  /** Types a number, and finishes the entry. */
  async enter(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).blur();
  }

  /** The first figure in the table row that starts with this label. */
  figure(label: string): Locator {
    return this.root
      .getByRole("row")
      .filter({ has: this.root.page().getByRole("rowheader", { name: label }) })
      .getByRole("cell")
      .first();
  }

  press(button: string) {
    return this.root.getByRole("button", { name: button }).click();
  }

  /** A tab, and then one of its pages. */
  async goTo(...tabs: string[]) {
    for (const name of tabs) await this.root.getByRole("tab", { name, exact: true }).click();
  }

  row(channel: string): Locator {
    return this.rows.filter({ has: this.root.page().getByTestId("name").getByText(channel, { exact: true }) });
  }

  async unfold(section: string) {
    const details = this.root.locator("details", { has: this.root.page().getByText(section, { exact: true }) }).last();
    if ((await details.getAttribute("open")) === null) await details.locator("summary").first().click();
  }

  /** Adds a source by its title, such as "Lift tests", and comes back to the verdicts. `select` selects its cells. */
  async addSource(title: string, select: () => unknown) {
    await this.goTo("Sources");
    await this.root
      .getByRole("group", { name: "Add a source" })
      .getByRole("button", { name: title, exact: true })
      .click();
    await select();
    await this.press("Use the selection");
    await expect(this.prompt).toBeHidden();
    await this.goTo("Verdicts");
  }

  /** Each channel's name and verdict, in the overview's order. */
  verdicts(): Promise<string[][]> {
    return this.rows.evaluateAll((rows) =>
      rows.map((row) => ["name", "verdict"].map((part) => row.querySelector(`[data-testid=${part}]`)!.textContent!)),
    );
  }

  /** In any order. */
  async expectVerdicts(expected: Record<string, string>) {
    await expect.poll(async () => Object.fromEntries(await this.verdicts())).toEqual(expected);
  }
}

export const test = base.extend<{ pane: Pane }>({ pane: ({ page }, use) => use(new Pane(page)) });
export { expect };

/** What the sample model's channels earn, with their details. */
export const SAMPLE_VERDICTS = {
  TV: "resilient",
  Search: "overturned",
  Social: "not supported",
  "Online video": "fragile",
  Radio: "prior-driven",
  Email: "resilient",
  Portfolio: "prior-driven",
};
