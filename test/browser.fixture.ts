import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { expect, test } from "vitest";
import { launchBrowser } from "./chromium.fixture.ts";

/** Text that would run or load something if a page took it for HTML. */
export const MARKUP = `</pre></title></svg><img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`;

let browser: Promise<Browser> | undefined;

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
const closingBrowser = test.extend("closing", { scope: "worker", auto: true }, ({}, { onCleanup }) =>
  onCleanup(async () => (await browser)?.close()),
);

/** A test that opens pages. Its time limit allows for a journey through the app with several jobs. */
export function browserTest(name: string, body: () => Promise<void>): void {
  closingBrowser(name, { tags: ["browser"], timeout: 360_000 }, body);
}

/** A profile of its own, in the one browser that this process has. */
export async function newContext(options: BrowserContextOptions): Promise<BrowserContext> {
  browser ??= launchBrowser();
  return (await browser).newContext(options);
}

/** Opens a report offline, checks what holds for every report, and lends it to `look`. */
export async function inBrowser(
  file: string,
  look: (page: Page) => Promise<void>,
  { scripts = 0, ...options }: BrowserContextOptions & { scripts?: number } = {},
): Promise<void> {
  const context = await newContext({ ...options, offline: true });
  try {
    const page = await context.newPage();
    const url = pathToFileURL(resolve(file)).href;
    const trouble: string[] = [];
    page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    await page.goto(url);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.locator("script").count()).toBe(scripts);
    const policy = await page.locator("meta[http-equiv]").getAttribute("content");
    expect(policy!.includes("script-src")).toBe(scripts > 0);
    expect(await page.locator("footer").textContent()).toMatch(/By ductus \d.*ductus \w+ .*[0-9a-f]{64}/s);
    await look(page);
    expect(trouble).toEqual([]);
  } finally {
    await context.close();
  }
}
