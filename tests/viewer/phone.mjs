// A phone's browser for test_pocket.py: node phone.mjs CHROMIUM. It reads one call a line, as
// JSON, and writes one answer a line. The browser is offline, and notes every request it tries.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
const browser = await chromium.launch({ executablePath: process.argv[2], args: quiet });
let context, page, requests, errors;

const calls = {
  async start(options, script) {
    await context?.close();
    const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, offline: true };
    context = await browser.newContext({ ...phone, ...options });
    if (script) await context.addInitScript(script);
    page = await context.newPage();
    page.setDefaultTimeout(20_000);
    [requests, errors] = [[], []];
    page.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  },
  open: async (url) => void (await page.goto(url)),
  reload: async () => void (await page.reload()),
  evaluate: (source) => page.evaluate(source),
  seen: () => ({ requests, errors }),
  by: (role, name, method, ...rest) =>
    page.getByRole(role, { name, exact: true }).first()[method](...rest),
  at: (selector, method, ...rest) => page.locator(selector).first()[method](...rest),
  picture: async (path, fullPage) => void (await page.screenshot({ path, fullPage })),
  async sendBack(path) {
    const download = page.waitForEvent("download");
    await calls.by("button", "Send back", "tap");
    await (await download).saveAs(path);
  },
  async violations() {
    await page.evaluate(readFileSync("node_modules/axe-core/axe.min.js", "utf8"));
    const { violations } = await page.evaluate("axe.run()");
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...rest] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: (await calls[name](...rest)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
await browser.close();
