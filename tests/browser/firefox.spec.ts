// Playwright drives only its own patched Firefox. Puppeteer drives the one that people have.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { pageAddress } from "./browser.ts";

test("in Firefox it opens from disk, paints, races and gives the results", async () => {
  const executablePath = process.env.FIREFOX;
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await firefox.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const texts = (selector: string) => page.$$eval(selector, (all) => all.map((it) => it.textContent));
    const press = (name: string) => page.locator(`::-p-xpath(//button[.='${name}'])`).click();
    const centre = (row: number, col: number) =>
      page.$eval(`[data-r="${row}"][data-c="${col}"]`, (cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        return [x + width / 2, y + width / 2] as const;
      });
    await page.setViewport({ width: 1366, height: 650 });
    await page.goto(pageAddress);

    await press("Clear");
    await press("Mud");
    await page.mouse.move(...(await centre(0, 20)));
    await page.mouse.down();
    await page.mouse.move(...(await centre(20, 20)));
    await page.mouse.up();
    expect(await texts("[data-r].mud")).toHaveLength(4 * 21);

    await press("Play");
    await expect.poll(() => texts("[data-status=found]"), { timeout: 120_000 }).toHaveLength(4);
    const [steps] = await texts("[data-stat=steps]");
    const cost = String(Number(steps) + 8);
    expect(await texts("[data-stat=cost]")).toEqual([cost, cost, cost, cost]);
    expect(String(await texts("[role=tabpanel]"))).toContain(`found the cheapest path, cost ${cost}.`);
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
