import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";

/**
 * A browser context that outlasts a test. An idle page keeps the site's process alive, and with it the code that has
 * been compiled, which saves about a third of each page's start. It needs Chromium's `--process-per-site`.
 */
export class WarmBrowser {
  private constructor(
    readonly context: BrowserContext,
    private readonly idle: Page,
  ) {}

  static async start(browser: Browser, origin: string, options?: BrowserContextOptions): Promise<WarmBrowser> {
    const context = await browser.newContext(options);
    const idle = await context.newPage();
    await idle.goto(`${origin}/license.txt`);
    return new WarmBrowser(context, idle);
  }

  /** Leaves nothing of a test: no page, route, listener or stored data. */
  async reset() {
    for (const page of this.context.pages()) if (page !== this.idle) await page.close();
    await this.context.unrouteAll({ behavior: "ignoreErrors" });
    this.context.removeAllListeners("request");
    const session = await this.context.newCDPSession(this.idle);
    await session.send("Storage.clearDataForOrigin", { origin: new URL(this.idle.url()).origin, storageTypes: "all" });
    await session.detach();
  }
}
