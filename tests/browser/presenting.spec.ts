// Present as a lecturer uses it: a real clicker, questions from the room, and small projectors.

import { expect, openField, type Pathrace, test } from "./pathrace.ts";

async function presentLesson(app: Pathrace, title: string) {
  await app.tab("Learn");
  await app.press(title, "Present");
  await app.frames(5);
}

async function clickToTheAnswer(app: Pathrace, afterEach: () => Promise<void> = async () => {}) {
  for (let click = 0; click < 40 && (await app.page.locator(".slide .question").count()); click++) {
    await app.keys("ArrowRight");
    await app.frames(3);
    await afterEach();
  }
  await expect(app.page.locator(".slide .question")).toHaveCount(0);
}

const frontier = (app: Pathrace, panel: number) =>
  app
    .panel(panel)
    .locator("[data-frontier] [data-entry]")
    .evaluateAll((entries) => entries.map((entry) => entry.dataset.entry));

test("a clicker's arrows take a short race a tick at a time, with each frontier in order", async ({ app }) => {
  await app.paste("panel 2: dfs\npanel 3: none\npanel 4: none\n...\n.S.\n..G");
  await app.press("Present");
  await app.keys("ArrowRight");
  await expect(app.page.locator(".slide-tick")).toHaveText(/^Tick 1\b/);
  expect(await frontier(app, 0)).toEqual(["0,1", "1,2", "2,1", "1,0"]);
  expect(await frontier(app, 1)).toEqual(["1,0", "2,1", "1,2", "0,1"]);
  await expect(app.panel(0).locator(".ruler")).toHaveCount(6);
  const [stage, board] = [await app.panel(0).locator(".stage").boundingBox(), await app.board().boundingBox()];
  expect(board!.height).toBeGreaterThan(stage!.height - 4);
  await app.keys("ArrowRight", "Shift+ArrowRight", "ArrowLeft");
  await expect(app.page.locator(".slide-tick")).toHaveText(/^Tick 2\b/);
});

test("only in Present, F5 is held back and B and the full stop blank the screen", async ({ app }) => {
  const holdsF5 = () =>
    app.page.evaluate(
      () => !document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F5", bubbles: true, cancelable: true })),
    );
  await app.keys("b");
  expect([await holdsF5(), await app.page.locator(".blank").count()]).toEqual([false, 0]);
  await app.press("Present");
  expect(await holdsF5()).toBe(true);
  for (const [blank, back] of [
    ["b", "."],
    [".", "PageDown"],
  ]) {
    await app.keys(blank);
    await expect(app.page.locator(".blank")).toBeInViewport({ ratio: 1 });
    await app.keys(back);
    await expect(app.page.locator(".blank")).toHaveCount(0);
  }
  await expect(app.page.locator(".slide-tick")).toHaveText(/^Tick 0\b/);
});

test("overlays, pseudocode and enlarging work by key and from the footer", async ({ app }) => {
  await app.press("Present");
  await app.keys("Shift+ArrowRight", "Shift+ArrowRight", "n", "a", "o", "c");
  for (const name of ["Arrows", "Order", "Pseudocode"])
    await expect(app.button(name)).toHaveAttribute("aria-pressed", "true");
  await expect(app.field("Numbers")).toHaveValue("g");
  await expect(app.page.locator(".slide-foot")).toContainText("too small");
  await expect(app.page.locator(".slide-code")).toContainText("took (");
  await app.keys("2");
  await expect(app.page.locator("[data-panel]:visible")).toHaveAttribute("data-algorithm", "dijkstra");
  await expect(app.page.locator(".slide-foot")).not.toContainText("too small");
  await app.field("Show").selectOption("all");
  await app.press("Pseudocode", "Mud");
  await expect(app.page.locator("[data-panel]:visible")).toHaveCount(4);
  await expect(app.page.locator(".slide-code")).toHaveCount(0);
  await expect(app.button("Mud")).toHaveAttribute("aria-pressed", "true");
});

test("a long note and long settings stay on the screen", async ({ app }) => {
  await app.page.setViewportSize({ width: 1024, height: 650 });
  const note = Array.from({ length: 10 }, (_, line) => `note: This is line ${line + 1} of the answer.`).join("\n");
  const settings = "astar heuristic=euclidean weight=1.5 order=ldru ties=column-row goal=queued reopen=yes";
  await app.paste(`pathrace: 2\ntitle: Long\nquestion: Why?\n${note}\npanel 4: ${settings}\n${openField(3, 3)}`);
  await app.press("Present");
  await clickToTheAnswer(app);
  const overflow = (selector: string) =>
    app.page
      .locator(selector)
      .evaluate((box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth));
  await expect.poll(() => overflow(".slide")).toBeLessThanOrEqual(1);
  expect(await overflow("html")).toBe(0);
});

test("the panels keep their places through a slide", async ({ app }) => {
  await app.page.setViewportSize({ width: 1024, height: 768 });
  await presentLesson(app, "Reopening");
  const shape = await app.page.locator(".panels").getAttribute("data-shape");
  await clickToTheAnswer(app, () => expect(app.page.locator(".panels")).toHaveAttribute("data-shape", shape!));
});

test("a lesson's header keeps its answer back, and shows the figures that the answer quotes", async ({ app }) => {
  await presentLesson(app, "Manhattan with diagonals");
  await expect(app.page.getByText("may not be optimal")).toHaveCount(0);
  await clickToTheAnswer(app);
  await expect(app.panel(2)).toContainText("may not be optimal");
  await app.keys("Escape");
  await presentLesson(app, "Iterative deepening");
  await clickToTheAnswer(app);
  expect((await app.stats("memory")).slice(0, 2)).toEqual(["92", "13"]);
});
