import { expect, openField, type Pathrace, test } from "./pathrace.ts";

test.use({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true });

/** Real touch input: each step gives the place of every finger. */
async function touch(app: Pathrace, ...steps: { x: number; y: number }[][]) {
  const session = await app.page.context().newCDPSession(app.page);
  for (const [nth, fingers] of steps.entries()) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await session.send("Input.dispatchTouchEvent", { type: nth ? "touchMove" : "touchStart", touchPoints });
    await app.frames(2);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a finger paints and drags the goal", async ({ app }) => {
  await app.paste(openField(4, 8));
  await touch(app, [await app.point([0, 3])], [await app.point([2, 3])]);
  await touch(app, [await app.point([3, 7])], [await app.point([0, 7])]);
  expect(await app.cellsWith("wall", 1)).toEqual([
    [0, 3],
    [1, 3],
    [2, 3],
  ]);
  expect(await app.cellsWith("goal", 1)).toEqual([[0, 7]]);
});

test("two fingers zoom and pan a big maze, and paint nothing", async ({ app }) => {
  await app.paste(openField(100, 200));
  await app.frames(2);
  const view = async () => (await app.panel(3).locator(".cells > svg").getAttribute("viewBox"))!.split(" ").map(Number);
  const { x, y } = await app.point([50, 100]);
  const fingers = (apart: number, shift = 0) => [-apart, apart].map((it) => ({ x: x + it + shift, y }));
  const whole = await view();
  await touch(app, fingers(20), fingers(50), fingers(80));
  const zoomed = await view();
  expect(zoomed[2]).toBeLessThan(whole[2] / 2);
  await touch(app, fingers(40), fingers(40, 30), fingers(40, 60));
  expect((await view())[0]).toBeLessThan(zoomed[0]);
  await expect(app.button("Undo")).toBeEnabled();
  await app.press("Undo");
  await expect(app.board()).toHaveAttribute("data-cols", "41");
});

test("the whole race fits a small phone, and a swipe over it scrolls and paints nothing", async ({ app }) => {
  await app.page.setViewportSize({ width: 390, height: 664 });
  await app.finish();
  const bar = (await app.page.locator(".playback").boundingBox())!;
  const last = (await app.panel(3).boundingBox())!;
  expect(last.y + last.height).toBeLessThan(bar.y);

  const picture = await app.picture();
  const { x, y } = await app.point([18, 20], 2);
  await touch(app, ...[0, 30, 80, 140].map((up) => [{ x, y: y - up }]));
  await expect.poll(() => app.page.evaluate(() => scrollY)).toBeGreaterThan(50);
  expect(await app.picture()).toEqual(picture);
  await expect(app.button("Undo")).toBeDisabled();
});

test("a finger takes the goal from beside it, and the page stays still", async ({ app }) => {
  await app.press("Clear");
  const [[row, col]] = await app.cellsWith("goal");
  const { x, y } = await app.point([row, col], 2);
  await touch(app, ...[0, 10, 20, 30].map((up) => [{ x: x - 15, y: y - up }]));
  expect((await app.cellsWith("goal"))[0][0]).toBeLessThan(row - 4);
  expect([await app.cellsWith("wall"), await app.page.evaluate(() => scrollY)]).toEqual([[], 0]);
});

test("a small maze zooms until a finger can paint one cell", async ({ app }) => {
  await app.press("Clear");
  const { x, y } = await app.point([10, 20]);
  await touch(app, ...[15, 30, 45].map((apart) => [-apart, apart].map((it) => ({ x: x + it, y }))));
  await app.press("Zoom in", "Zoom in");
  expect((await app.cell([10, 20]).boundingBox())!.width).toBeGreaterThan(24);
  await touch(app, [await app.point([10, 20])], [await app.point([11, 20])]);
  expect(await app.cellsWith("wall")).toEqual([
    [10, 20],
    [11, 20],
  ]);
});

test("in Inspect a tap pins a cell, and the settings sheet has a title and a Close", async ({ app }) => {
  await app.paste(openField(4, 8));
  await app.tab("Inspect");
  await app.panel(0).scrollIntoViewIfNeeded();
  await touch(app, [await app.point([1, 3])]);
  await expect(app.side().getByRole("heading")).toHaveText("(1,3) plain");
  await app.button("Settings").first().tap();
  await expect(app.page.locator(".menu-panel h2")).toHaveText("Settings of BFS");
  await app.button("Close").tap();
  await expect(app.page.locator(".menu-panel")).toHaveCount(0);
});
