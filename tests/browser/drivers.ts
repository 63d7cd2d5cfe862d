// Playwright drives only its own patched Firefox and WebKit. These drive the ones that people have.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { PDFDocument } from "pdf-lib";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";

export type Point = [x: number, y: number];

export interface Driver {
  /** Loads an address afresh. */
  open(address: string): Promise<void>;
  reload(): Promise<void>;
  run<T, A extends unknown[]>(script: (...parts: A) => T, ...parts: A): Promise<T>;
  /** Presses at the first point, moves to each of the others, and lets go. */
  drag(...points: Point[]): Promise<void>;
  upload(path: string): Promise<void>;
  /** How many pages it prints, where the browser can be made to. */
  pages?(): Promise<number>;
  close(): Promise<void>;
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.setViewport({ width: 1366, height: 650 });
  return {
    async open(address) {
      await page.goto("about:blank");
      await page.goto(address);
    },
    reload: async () => void (await page.reload()),
    run: (script, ...parts) => page.evaluate(script as never, ...parts) as never,
    async drag(first, ...others) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of others) await page.mouse.move(...point);
      await page.mouse.up();
    },
    upload: async (path) => (await page.$("input[type=file]"))!.uploadFile(path),
    pages: async () => (await PDFDocument.load(await page.pdf({ format: "A4" }))).getPageCount(),
    async close() {
      await browser.close();
      expect(errors).toEqual([]);
    },
  };
}

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x900x24"];
  // In a process group of its own, so that the display and the browser end with it.
  const server = spawn("xvfb-run", [...screen, process.env.WEBKIT_DRIVER!, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = (): void => void process.kill(-server.pid!);
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
    const binary = String(execFileSync("find", ["/usr/lib", "-maxdepth", "3", "-name", "MiniBrowser"])).split("\n")[0];
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary, args: ["--automation"] } })
      .build();
    await driver.manage().window().setRect({ x: 0, y: 0, width: 1366, height: 690 });
    return {
      async open(address) {
        await driver.get("about:blank");
        await driver.get(address);
      },
      reload: () => driver.navigate().refresh(),
      run: (script, ...parts) => driver.executeScript(script, ...parts),
      async drag(first, ...others) {
        const to = ([x, y]: Point) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
        const pressed = driver.actions().move(to(first)).press();
        await others
          .reduce((actions, point) => actions.move(to(point)), pressed)
          .release()
          .perform();
      },
      upload: (path) => driver.findElement(By.css("input[type=file]")).sendKeys(path),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
