// What the measurements share.

import { existsSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "@playwright/test";
import { pageAddress } from "../../tests/browser/browser.ts";
import { Pathrace } from "../../tests/browser/pathrace.ts";

/** The built page, and before it any other build that BASELINE names. They are measured in turns. */
export const builds = [...(process.env.BASELINE ? [pathToFileURL(process.env.BASELINE).href] : []), pageAddress];

/** The median of each build's figures, and how this build compares with the baseline. */
export function summary(figures: number[][], digits: number): string {
  const medians = figures.map((own) => own.toSorted((a, b) => a - b)[Math.floor(own.length / 2)]);
  const ours = `median ${medians.at(-1)!.toFixed(digits)} ms`;
  if (medians.length === 1) return ours;
  return `${ours}, which is ${(medians[1] / medians[0]).toFixed(2)} of the baseline's ${medians[0].toFixed(digits)}`;
}

/** `prepare` runs in the page before any of its own code. */
export async function open(browser: Browser, prepare: () => void = () => {}, address = pageAddress): Promise<Pathrace> {
  const app = new Pathrace(await browser.newPage({ viewport: { width: 1366, height: 650 } }));
  await app.page.addInitScript(prepare);
  // A new tab takes the browser a moment, which is not the page's doing.
  await app.page.waitForTimeout(1000);
  await app.visit(address);
  return app;
}

export interface Benchmark {
  name: string;
  /** The `.map` and its `.scen`, by file name. */
  files: Record<string, string>;
  /** 1 for a wall. */
  walls: number[][];
  /** Start and goal as x, y, x, y. */
  routes: number[][];
}

/** A Moving AI map, or without their folder a square of scattered walls. */
export function benchmark(name: string, side: number): Benchmark {
  const path = `${process.env.MOVINGAI_DIR ?? "../shared/movingai"}/${name}.map`;
  const found = existsSync(path);
  const [map, scen] = found ? [path, `${path}.scen`].map((it) => readFileSync(it, "utf8")) : scattered(name, side);
  const lines = (text: string, header: number): string[] => text.trim().split(/\r?\n/).slice(header);
  return {
    name: found ? name : `generated ${side}×${side}`,
    files: { [`${name}.map`]: map, [`${name}.map.scen`]: scen },
    walls: lines(map, 4).map((row) => [...row].map((cell) => Number(!".GS".includes(cell)))),
    routes: lines(scen, 1).map((row) => row.split("\t").slice(4, 8).map(Number)),
  };
}

/** The middle row is kept free, so that every route along it has a path. */
function scattered(name: string, side: number): [string, string] {
  let state = 1;
  const cell = (): string => ((state = (state * 48271) % 2147483647) % 5 ? "." : "@");
  const row = (y: number): string => Array.from({ length: side }, () => (y === side / 2 ? "." : cell())).join("");
  const route = (x: number): string => [0, `${name}.map`, side, side, 0, side / 2, x, side / 2, x].join("\t");
  const all = [...Array(side).keys()];
  return [
    ["type octile", `height ${side}`, `width ${side}`, "map", ...all.map(row)].join("\n"),
    ["version 1", ...all.map(route)].join("\n"),
  ];
}

/** Milliseconds from choosing a scenario until the frame with the finished race has been drawn. */
export async function solve(app: Pathrace, scenario: number): Promise<number> {
  const controls = [await app.field("Scenario").elementHandle(), await app.button("Finish").elementHandle()];
  return app.page.evaluate(
    async ([[field, finish], scenario]) => {
      const began = performance.now();
      (field as HTMLInputElement).value = String(scenario);
      field!.dispatchEvent(new Event("change", { bubbles: true }));
      (finish as HTMLElement).click();
      do {
        await new Promise(requestAnimationFrame);
        // A message is handled after the frame's drawing.
        await new Promise((done) => {
          const channel = new MessageChannel();
          channel.port1.onmessage = done;
          channel.port2.postMessage(null);
        });
      } while (document.querySelector("[data-status=ready], [data-status=running], progress"));
      return performance.now() - began;
    },
    [controls, scenario] as const,
  );
}

export const geometricMean = (values: number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
