// Films the opening race of the built page as an animated GIF.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { chromiumOptions } from "../tests/browser/browser.ts";
import { Pathrace } from "../tests/browser/pathrace.ts";

const viewport = { width: 1366, height: 650 };
const TICKS_A_FRAME = 10;
/** The palette's last entry, which lets the frame before show through. */
const UNCHANGED = 255;

const browser = await chromium.launch(chromiumOptions);
const app = new Pathrace(await browser.newPage({ viewport }));
await app.visit();
const length = Number(await app.field("Timeline").getAttribute("max"));
const frames: Buffer[] = [];
for (let tick = 0; tick < length + TICKS_A_FRAME; tick += TICKS_A_FRAME) {
  await app.seek(Math.min(tick, length));
  await app.field("Timeline").blur();
  frames.push(PNG.sync.read(await app.page.screenshot({ animations: "disabled" })).data);
}
await browser.close();

// The finished race comes first, so that a viewer that does not animate shows the result.
frames.unshift(frames.pop()!);
const palette = gifenc.quantize(frames[0], UNCHANGED);
const gif = gifenc.GIFEncoder();
let before: Uint8Array | undefined;
for (const frame of frames) {
  const colours = gifenc.applyPalette(frame, palette);
  const changes = colours.map((colour, pixel) => (colour === before?.[pixel] ? UNCHANGED : colour));
  gif.writeFrame(changes, viewport.width, viewport.height, {
    palette: before ? undefined : palette,
    delay: before ? 120 : 3000,
    transparent: true,
    transparentIndex: UNCHANGED,
    dispose: 1,
  });
  before = colours;
}
gif.finish();
writeFileSync("docs/race.gif", gif.bytes());
