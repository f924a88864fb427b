import type { BrowserContext, Page } from "@playwright/test";

/**
 * A browser context that outlasts a test. An idle page keeps the site's process alive, and with it the code that has
 * been compiled, which saves about a third of each page's start. It needs Chromium's `--process-per-site`.
 */
export class WarmBrowser {
  private constructor(private readonly idle: Page) {}

  static async start(context: BrowserContext, origin: string): Promise<WarmBrowser> {
    const idle = await context.newPage();
    await idle.goto(`${origin}/license.txt`);
    return new WarmBrowser(idle);
  }

  /** The context, with no page or stored data of an earlier test. Put routes and listeners on a page, not on this. */
  async emptied(): Promise<BrowserContext> {
    const context = this.idle.context();
    for (const page of context.pages()) if (page !== this.idle) await page.close();
    const session = await context.newCDPSession(this.idle);
    await session.send("Storage.clearDataForOrigin", { origin: new URL(this.idle.url()).origin, storageTypes: "all" });
    await session.detach();
    return context;
  }
}
