// Draws the PNG icons from public/icons/icon.svg. Run it after changing that file:
//   JACKDAW_CHROMIUM=$(which chromium) node web/app/render-icons.mjs
import { readFile, writeFile } from "node:fs/promises";
import { chromium } from "playwright-core";
import UPNG from "upng-js";

// The icons count towards the offline download, and a palette makes them far smaller.
const COLORS = 256;

const icons = new URL("../../public/icons/", import.meta.url);
const rounded = await readFile(new URL("icon.svg", icons), "utf8");
// A launcher cuts its own shape. The bird's head lies within the circle that it must leave.
const maskable = rounded.replace(/ rx="\d+"/, "");

const browser = await chromium.launch({ executablePath: process.env.JACKDAW_CHROMIUM });
for (const [name, svg] of Object.entries({ icon: rounded, maskable })) {
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0">${svg}`);
    const pixels = UPNG.toRGBA8(UPNG.decode(await page.screenshot({ omitBackground: true })));
    await writeFile(
      new URL(`${name}-${size}.png`, icons),
      Buffer.from(UPNG.encode(pixels, size, size, COLORS)),
    );
  }
}
await browser.close();
