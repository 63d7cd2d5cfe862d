// The default maze: how soon it opens, and how smoothly it moves.

import type { Browser } from "@playwright/test";
import type { Pathrace } from "../../tests/browser/pathrace.ts";
import { builds, open, summary } from "./setup.ts";

export async function measureOpening(browser: Browser): Promise<void> {
  const markWhenReady = async (): Promise<void> => {
    // The boards are made with their listeners, and are sized once they have been laid out.
    while (document.querySelectorAll("[data-board]").length < 4) await new Promise(requestAnimationFrame);
    setTimeout(() => performance.mark("ready"));
  };
  const times = builds.map((): number[] => []);
  for (let run = 0; run < 15; run++) {
    for (const [nth, address] of builds.entries()) {
      const app = await open(browser, markWhenReady, address);
      times[nth].push(await app.page.evaluate(() => performance.getEntriesByName("ready")[0].startTime));
      await app.page.close();
    }
  }
  console.log(`Opening: ${summary(times, 0)}`);
}

/** The processor time of all the browser's processes, for each frame of a playing race. */
export async function measureFrameCost(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const processorMs = async (): Promise<number> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, process) => sum + process.cpuTime * 1000, 0);
  };
  const apps: Pathrace[] = [];
  for (const address of builds) apps.push(await open(browser, undefined, address));
  for (const [name, speed, rounds] of [
    ["the default speed", "50", 7],
    ["top speed", "100", 21],
  ] as const) {
    const costs = builds.map((): number[] => []);
    for (let round = 0; round < rounds; round++) {
      for (const [nth, app] of apps.entries()) {
        await app.field("Speed").fill(speed);
        await app.seek(speed === "50" ? round * 60 : 0);
        const play = (await app.button("Play").elementHandle())!;
        await app.page.waitForTimeout(300);
        const before = await processorMs();
        const frames = await play.evaluate(async (play: HTMLElement) => {
          let frames = 0;
          play.click();
          do await new Promise(requestAnimationFrame);
          while (++frames < 90 && play.textContent === "Pause");
          if (play.textContent === "Pause") play.click();
          return frames;
        });
        costs[nth].push(((await processorMs()) - before) / frames);
      }
    }
    console.log(`Processor time for a frame at ${name}: ${summary(costs, 1)}`);
  }
}

export async function measureFrames(browser: Browser): Promise<void> {
  const app = await open(browser);
  const { mouse } = app.page;
  await app.field("Speed").fill("100");
  const races: number[] = [];
  for (let race = 0; race < 20; race++) {
    await app.press("Reset");
    await app.page.waitForTimeout(200);
    const times = await app.button("Play").evaluate(async (play: HTMLElement) => {
      const times: number[] = [];
      play.click();
      do times.push(await new Promise(requestAnimationFrame));
      while (play.textContent === "Pause");
      return times;
    });
    races.push(...gaps(times));
  }
  report("Playing at top speed", races);

  await app.finish();
  const track = (await app.field("Timeline").boundingBox())!;
  const middle = track.y + track.height / 2;
  await mouse.move(track.x + track.width - 8, middle);
  await watch(app, "Scrubbing, end to end in 40 moves", async () => {
    await mouse.down();
    for (let sweep = 0; sweep < 10; sweep++)
      await mouse.move(track.x + (sweep % 2) * track.width, middle, { steps: 40 });
    await mouse.up();
  });

  await app.finish();
  await app.hover((await app.cellsWith("goal"))[0]);
  const corners = [
    await app.point([2, 38]),
    await app.point([2, 12]),
    await app.point([18, 12]),
    await app.point([18, 38]),
  ];
  await watch(app, "Dragging the goal, about a cell a move", async () => {
    await mouse.down();
    for (let side = 0; side < 16; side++) await mouse.move(corners[side % 4].x, corners[side % 4].y, { steps: 25 });
    await mouse.up();
  });
}

async function watch(app: Pathrace, name: string, action: () => Promise<void>): Promise<void> {
  const log = await app.page.evaluateHandle(() => {
    const log = { times: [] as number[], stopped: false };
    void (async () => {
      while (!log.stopped) log.times.push(await new Promise(requestAnimationFrame));
    })();
    return log;
  });
  await action();
  const times = await log.evaluate((it) => ((it.stopped = true), it.times));
  report(name, gaps(times));
}

const gaps = (times: number[]): number[] => times.slice(1).map((time, nth) => time - times[nth]);

/** A frame is late when it begins half a period or more after it was due. */
function report(name: string, gaps: number[]): void {
  const onTime = gaps.filter((gap) => gap < 25).length / gaps.length;
  console.log(`${name}: ${(onTime * 100).toFixed(1)}% of ${gaps.length} frames on time`);
}
