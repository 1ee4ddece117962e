// Fills in PDFs in pdf.js with real keys and clicks: node drive.mjs CHROMIUM, in a folder with
// plan.json. For each, it writes what the fields show after each round, how they look at the end,
// and the viewer's own save.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";

const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
const browser = await chromium.launch({ executablePath: process.argv[2], args: quiet });
const page = await browser.newPage({ viewport: { width: 900, height: 2300 } });
page.on("pageerror", (error) => console.log(error));
// Every request is answered from this folder, so nothing reaches the network.
await page.route("**", (route) => route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }));

const shown = () =>
  page.$$eval(".annotationLayer [name]", (all) => Object.fromEntries(all.map((f) => [f.name, f.value])));

// Each text field's type size in points, and whether it has more than its box shows.
const looks = () =>
  page.$$eval(".textWidgetAnnotation [name]", (all) =>
    Object.fromEntries(
      all.map((field) => {
        const style = getComputedStyle(field);
        const size = parseFloat(style.fontSize) / (96 / 72);
        return [field.name, { size, cut: field.scrollWidth > field.clientWidth + 1 }];
      }),
    ),
  );

async function settled() {
  let before, now = await shown();
  do {
    await page.waitForTimeout(250);
    [before, now] = [now, await shown()];
  } while (JSON.stringify(before) !== JSON.stringify(now));
  return now;
}

for (const { file, rounds } of JSON.parse(readFileSync("plan.json"))) {
  await page.goto(`http://localhost/viewer.html?file=${file}`);
  await page.waitForFunction(() => window.ready?.());
  const seen = [];
  for (const round of rounds) {
    for (const [name, value] of Object.entries(round)) {
      const field = page.locator(`[name="${name}"]`);
      await field.click();
      if (value !== true) {
        await page.keyboard.press("Control+A");
        await page.keyboard.type(value, { delay: 15 });
        await page.keyboard.press("Tab");
      }
    }
    seen.push(await settled());
  }
  writeFileSync(`${file}.json`, JSON.stringify(seen));
  writeFileSync(`${file}.looks.json`, JSON.stringify(await looks()));
  await page.screenshot({ path: `${file}.png` });
  const saved = await page.evaluate(async () => (await window.pdf.saveDocument()).toBase64());
  writeFileSync(`saved-${file}`, Buffer.from(saved, "base64"));
}
await browser.close();
