import { readFileSync } from "node:fs";
import { expect, mazeCase, PANELS, test } from "./pathrace.ts";

test("it opens ready, on a maze that tells the four apart", async ({ app }) => {
  for (const [panel, name] of ["bfs", "dijkstra", "greedy", "astar"].entries()) {
    await expect(app.panel(panel)).toHaveAttribute("data-algorithm", name);
    await expect(app.panel(panel)).toHaveAttribute("data-status", "ready");
    await expect(app.board(panel).locator("[data-r]")).toHaveCount(41 * 21);
  }
  await app.finish();
  expect(await app.stats("expanded")).toEqual(["641", "650", "48", "235"]);
  expect(await app.stats("cost")).toEqual(["134", "48", "140", "48"]);
  await expect(app.page.locator(".badge")).toHaveText(["179% over optimal", "optimal", "192% over optimal", "optimal"]);
  for (const panel of PANELS) {
    const steps = Number(await app.stat(panel, "steps").textContent());
    await expect(app.board(panel).locator(".path.closed")).toHaveCount(steps + 1);
    await expect(app.panel(panel).locator(".path-line")).toHaveAttribute("d", /^M.*L/);
  }
});

test("the panels show the known answer of every case", async ({ app }) => {
  const rows = readFileSync("tests/data/cases/expected-4-way.tsv", "utf8").trim().split("\n").slice(1);
  for (const [nth, row] of rows.entries()) {
    const [name, algorithm, ...numbers] = row.split("\t");
    if (nth % 4 === 0) {
      await app.paste(mazeCase(name));
      await app.finish();
    }
    const panel = app.page.locator(`[data-algorithm=${algorithm}]`);
    await expect(panel.locator("[data-stat]")).toHaveText(numbers.map((it) => it.replace("none", "–")));
    await expect(panel).toHaveAttribute("data-status", numbers[2] === "none" ? "no-path" : "found");
  }
});

test("no path is said in words", async ({ app }) => {
  await app.paste(mazeCase("sealed-goal"));
  await app.finish();
  await expect(app.panel(0)).toContainText("no path");
  await expect(app.side()).toContainText("There is no path.");
});

test("Step, Back, Finish and Reset move all four together", async ({ app }) => {
  await app.press("Step", "Step", "Step", "Back");
  expect(await app.stats("expanded")).toEqual(["2", "2", "2", "2"]);
  await expect(app.page.locator("[data-status=running]")).toHaveCount(4);
  const walls = await app.cellsWith("wall");
  await app.press("Finish", "Reset");
  await expect(app.page.locator("[data-status=ready]")).toHaveCount(4);
  await expect(app.page.locator("[data-r]:is(.open, .closed, .path)")).toHaveCount(0);
  expect(await app.cellsWith("wall")).toEqual(walls);
});

test("every frame of a race is in lockstep", async ({ app }) => {
  await app.field("Speed").fill("80");
  const watching = app.page.evaluate(async () => {
    const frames: number[][] = [];
    while (document.querySelector("[data-status=ready], [data-status=running]")) {
      await new Promise(requestAnimationFrame);
      const running = [...document.querySelectorAll("[data-status=running]")];
      frames.push(running.map((panel) => panel.querySelectorAll("[data-r].closed").length));
    }
    return frames;
  });
  await app.press("Play");
  const frames = (await watching).filter((counts) => counts.length > 1);
  expect(frames.length).toBeGreaterThan(3);
  for (const counts of frames) expect(new Set(counts).size).toBe(1);
  await expect(app.button("Play")).toBeVisible();
});

test("Pause holds the race, and Play on a finished race replays it", async ({ app }) => {
  await app.field("Speed").fill("20");
  await app.press("Finish", "Play", "Pause");
  const tick = await app.tick();
  expect(tick).toBeLessThan(650);
  await app.frames(20);
  expect(await app.tick()).toBe(tick);
});

test("Random draws another maze and Clear an empty one, both at tick 0", async ({ app }) => {
  const walls = await app.cellsWith("wall");
  await app.press("Step", "Random");
  expect(await app.cellsWith("wall")).not.toEqual(walls);
  expect(await app.tick()).toBe(0);
  await app.press("Step", "Clear");
  await expect(app.page.locator("[data-r]:is(.wall, .mud, .closed)")).toHaveCount(0);
});

test("a tick touches only the cells that changed", async ({ app }) => {
  await app.seek(20);
  for (const move of [() => app.press("Step"), () => app.seek(60), () => app.seek(55)]) {
    const before = (await app.picture()).map((panel) => panel.split("|").slice(6));
    const touched = await app.page.evaluateHandle(() => {
      const touched: Node[] = [];
      const observer = new MutationObserver((records) => touched.push(...records.map((it) => it.target)));
      for (const board of document.querySelectorAll("[data-board]")) {
        observer.observe(board, { attributes: true, childList: true, subtree: true });
      }
      return touched;
    });
    await move();
    const after = (await app.picture()).map((panel) => panel.split("|").slice(6));
    const changed = after.flatMap((cells, panel) => cells.filter((cell, nth) => cell !== before[panel][nth]));
    expect(changed.length).toBeGreaterThan(0);
    expect(await touched.evaluate((it) => it.length)).toBe(changed.length);
  }
});

test("no frame is requested while nothing moves", async ({ app }) => {
  const requests = await app.page.evaluateHandle(() => {
    const requests = { count: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (requests.count++, request(callback));
    return requests;
  });
  const count = () => requests.evaluate((it) => it.count);
  await app.field("Speed").fill("100");
  await app.press("Play");
  await expect(app.page.locator("[data-status=found]")).toHaveCount(4);
  const during = await count();
  await app.page.waitForTimeout(500);
  expect(during).toBeGreaterThan(0);
  expect(await count()).toBe(during);
});
