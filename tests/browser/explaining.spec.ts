// The timeline, the Results tab and the Inspect tab.

import { expect, mazeCase, openField, PANELS, test } from "./pathrace.ts";

test("any tick looks the same in whatever order it is reached", async ({ app }) => {
  await app.paste(mazeCase("greedy-detour"));
  const stepped = [await app.picture()];
  for (let tick = 1; tick <= 50; tick++) {
    await app.keys("ArrowRight");
    stepped.push(await app.picture());
  }
  for (const tick of [0, 50, 31, 30, 49, 1, 38, 12]) {
    await app.seek(tick);
    expect(await app.picture()).toEqual(stepped[tick]);
  }
});

test("Space plays, the arrows step, Home and End jump", async ({ app }) => {
  await app.keys("End", "ArrowLeft");
  expect(await app.tick()).toBe(649);
  await app.keys("Home", "Shift+ArrowRight", "ArrowRight");
  expect(await app.tick()).toBe(11);
  await app.keys("Space");
  await expect.poll(() => app.tick()).toBeGreaterThan(11);
  await app.keys("Space");
  await expect(app.button("Play")).toBeVisible();
});

test("nothing gives the result away before its tick", async ({ app }) => {
  await app.seek(47);
  await expect(app.side()).toContainText("Nobody has finished yet.");
  await expect(app.page.locator(".flags span")).toHaveCount(0);
  expect(await app.stats("cost")).toEqual(["–", "–", "–", "–"]);
  await app.seek(48);
  await expect(app.side()).toContainText("Greedy finished first, after 48 expansions.");
  await expect(app.side()).not.toContainText("found the optimal");
  await app.finish();
  await expect(app.page.locator(".flags")).toHaveText(/Greedy.*A\*.*BFS.*Dijkstra/);
});

test("the verdict says who overpaid and why, above bars and a plot", async ({ app }) => {
  await app.paste(mazeCase("mud-shortcut"));
  await app.finish();
  await expect(app.side()).toContainText("Dijkstra and A* found the optimal path, which costs 10.");
  await expect(app.side()).toContainText(
    "BFS's path costs 36 more than the optimal one (360%): it counts steps, not their cost, so it crossed 5 mud",
  );
  expect((await app.rows(app.side().getByRole("table"))).slice(1)).toEqual([
    ["BFS", "13", "14", "46"],
    ["Dijkstra", "12", "13", "10"],
    ["Greedy", "7", "8", "46"],
    ["A*", "11", "12", "10"],
  ]);
  await expect(app.side().getByRole("img", { name: /frontier/i })).toContainText("tick");
});

test("cheapest is checked against the true optimum when no panel promises it", async ({ app }) => {
  await app.paste(mazeCase("mud-shortcut"));
  await app.choose(1, "bfs");
  await app.choose(3, "greedy");
  await app.finish();
  await expect(app.side()).toContainText("Nobody found the optimal path, which costs 10.");
});

test("a cell is marked in all four panels and described as of the tick", async ({ app }) => {
  await app.paste(mazeCase("mud-shortcut"));
  await app.tab("Inspect");
  await app.seek(1);
  await app.hover([2, 1], 2);
  await expect(app.page.locator(".pointed:visible")).toHaveCount(4);
  await expect(app.side().getByRole("heading")).toHaveText("(2,1) mud, cost 9");
  const table = app.side().getByRole("table").first();
  expect((await app.rows(table)).slice(1)).toEqual([
    ["BFS", "2nd in frontier", "9", "–", "#3", "(2,0)"],
    ["Dijkstra", "2nd in frontier", "9", "–", "9", "(2,0)"],
    ["Greedy", "1st in frontier", "9", "5", "5", "(2,0)"],
    ["A*", "2nd in frontier", "9", "5", "14", "(2,0)"],
  ]);
  await app.keys("p");
  await app.press("Step");
  await expect(table).toContainText("Greedyexpanded at 2");
  await expect(app.page.locator(".pinned:visible")).toHaveCount(4);
  for (const panel of PANELS)
    await expect(app.panel(panel).locator(".route-line")).toHaveAttribute("d", "M10 50L30 50");
});

test("the pseudocode holds this tick's numbers, and the queue's front goes next", async ({ app }) => {
  await app.paste(openField(4, 5));
  await app.tab("Inspect");
  await app.seek(3);
  await expect(app.side().locator("code.marked")).toHaveText("take the lowest f = g + h");
  await expect(app.side()).toContainText("took (0,2): f = 2 + 5 = 7, tied with 2 others, lower h and then first added");
  const [, [, next]] = await app.rows(app.side().getByRole("table").last());
  await app.press("Step");
  await expect(app.side()).toContainText(`took ${next}`);
});

test("overlays show numbers, arrows and order, and a panel enlarges", async ({ app }) => {
  await app.tab("Inspect");
  await app.seek(30);
  await app.field("Numbers").selectOption("g");
  await expect(app.side()).toContainText("Enlarge a panel.");
  const small = await app.board(3).boundingBox();
  await app.panel(3).getByRole("button", { name: "Enlarge" }).click();
  await expect(app.panel(0)).toBeHidden();
  const reached = await app.board(3).locator(".open, .closed").count();
  await expect(app.panel(3).locator("text:not(.ruler)").filter({ hasText: /\d/ })).toHaveCount(reached);
  expect((await app.board(3).boundingBox())!.width).toBeGreaterThan(small!.width * 1.9);
  await expect(app.panel(3).locator(".ruler")).toHaveCount(41 + 21);
  await app.press("Arrows", "Order");
  expect((await app.panel(3).locator(".arrows").getAttribute("d"))!.split("M")).toHaveLength(reached);
  await expect(app.board(3).locator("[class*=shade-]")).toHaveCount(30);
  await app.keys("Escape");
  await expect(app.panel(0)).toBeVisible();
});

test("First disagreement goes to the tick where two panels part", async ({ app }) => {
  await app.paste(openField(4, 5));
  await app.tab("Inspect");
  await app.press("First disagreement");
  await expect(app.notice()).toHaveText("At tick 3, A* expands (0,2) and Dijkstra expands (1,0).");
  expect(await app.tick()).toBe(3);
});
