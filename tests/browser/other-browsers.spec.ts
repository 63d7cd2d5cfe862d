// What differs most between browsers: pointers, files, addresses, layout and print.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { pageAddress } from "./browser.ts";
import { type Driver, firefox, type Point, webkit } from "./drivers.ts";

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(`in ${name}`, () => {
    test.skip(name === "WebKit" && !process.env.WEBKIT_DRIVER, "WebKitWebDriver is not installed");
    test.describe.configure({ mode: "default" });

    let driver: Driver;
    test.beforeAll(async () => void (driver = await launch()));
    test.afterAll(() => driver?.close());

    const texts = (selector: string) =>
      driver.run((selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent), selector);
    const centre = (selector: string, text = "") =>
      driver.run(
        (selector, text): Point => {
          const all = [...document.querySelectorAll(selector)];
          const { x, y, width, height } = all.find((it) => it.textContent === text)!.getBoundingClientRect();
          return [x + width / 2, y + height / 2];
        },
        selector,
        text,
      );
    const cell = (row: number, col: number) => centre(`[data-r="${row}"][data-c="${col}"]`);
    const press = async (...names: string[]) => {
      for (const name of names) await driver.drag(await centre("button", name));
    };
    const open = async (address = pageAddress) => {
      await driver.open(address);
      await expect.poll(() => texts("[data-board]")).toHaveLength(4);
    };

    test("a drag paints and moves the goal, and the race gives its results", async () => {
      await open();
      await press("Clear", "Mud");
      await driver.drag(await cell(0, 20), await cell(20, 20));
      await driver.drag(await centre(".goal-mark", "G"), await cell(10, 30));
      expect(await texts("[data-r].mud")).toHaveLength(4 * 21);
      expect(await texts('[data-r="10"][data-c="30"].goal')).toHaveLength(4);

      await press("Play");
      await expect.poll(() => texts("[data-status=found]"), { timeout: 120_000 }).toHaveLength(4);
      const cost = String(Number((await texts("[data-stat=steps]"))[0]) + 8);
      expect(await texts("[data-stat=cost]")).toEqual([cost, cost, cost, cost]);
      expect(String(await texts("[role=tabpanel]"))).toContain(`found the optimal path, which costs ${cost}.`);
    });

    test("a header keeps to one line, with a list as wide as its name", async () => {
      await open();
      await press("Finish");
      const [list, numbers] = await driver.run(() =>
        ["select", ".stats"].map((it) => document.querySelector(`.panel ${it}`)!.getBoundingClientRect().toJSON()),
      );
      expect(list.width).toBeLessThan(80);
      expect(numbers.height).toBeLessThan(20);
    });

    test("a file opens, and its address brings it back", async () => {
      await open();
      await driver.upload(resolve("tests/data/cases/mud-shortcut.txt"));
      await expect.poll(() => texts("[data-r]")).toHaveLength(4 * 21);
      await press("Finish");
      await open(await driver.run(() => location.href));
      expect(await texts("[data-stat=cost]")).toEqual(["46", "10", "46", "10"]);
    });

    test("a .scen outlasts a reload in the history entry's state", async () => {
      await open();
      await driver.upload(resolve("tests/data/fixtures/yard.map"));
      await expect.poll(() => texts("[role=status]")).toEqual([expect.stringContaining("8-way")]);
      await driver.upload(resolve("tests/data/fixtures/yard.map.scen"));
      await expect.poll(() => driver.run(() => history.state.at(-1).length)).toBeGreaterThan(0);
      await driver.reload();
      await expect.poll(() => texts(".strip")).toEqual([expect.stringContaining("published")]);
    });

    test("a version 1 link opens", async () => {
      await open(`${pageAddress}#${readFileSync("tests/data/fixtures/version-1.link", "utf8").trim()}`);
      expect(await texts(".card h2")).toEqual(["Über <mud>"]);
    });

    test("a worksheet is laid out alone for print", async () => {
      await open();
      await driver.upload(resolve("tests/data/cases/mud-shortcut.txt"));
      await expect.poll(() => texts("[data-r]")).toHaveLength(4 * 21);
      await press("Learn", "Worksheet…");
      if (driver.pages) expect(await driver.pages()).toBe(1);
      await driver.run(() => {
        const pages = document.querySelector<HTMLSelectElement>("[aria-label=Pages]")!;
        pages.value = "both";
        pages.dispatchEvent(new Event("change", { bubbles: true }));
      });
      if (driver.pages) expect(await driver.pages()).toBe(2);
      const heights = await driver.run(() => {
        for (const rule of document.styleSheets[0].cssRules) {
          if (rule instanceof CSSMediaRule && rule.conditionText === "print") rule.media.mediaText = "all";
        }
        const parts = [".app", ".dialog-head", ".sheet", ".answers"];
        return parts.map((it) => document.querySelector(it)!.getBoundingClientRect().height);
      });
      const a4 = (273 / 25.4) * 96;
      expect(heights.map((height) => 0 < height && height < a4)).toEqual([false, false, true, true]);
      expect(heights.slice(0, 2)).toEqual([0, 0]);
    });
  });
}
