// The keyboard alone, and what a screen reader is given.

import { expect, openField, type Pathrace, test } from "./pathrace.ts";

async function tabTo(app: Pathrace, selector: string) {
  for (let presses = 0; presses < 60; presses++) {
    await app.keys("Tab");
    if (await app.page.locator(`${selector}:focus`).count()) return;
  }
  throw new Error(`Tab never reaches ${selector}`);
}

test("one cursor paints, erases and moves the endpoints", async ({ app }) => {
  await app.paste(openField(4, 6));
  await tabTo(app, ".stage");
  await expect(app.page.locator(".cursor:visible")).toHaveCount(1);
  await app.keys("ArrowRight", "Enter", "ArrowDown", "m");
  await app.page.keyboard.down("Shift");
  await app.keys("ArrowRight", "ArrowRight");
  await app.page.keyboard.up("Shift");
  await app.keys("Delete", "ArrowDown", "s", "ArrowDown", "g");
  const expected = {
    wall: [[0, 1]],
    mud: [
      [1, 1],
      [1, 2],
    ],
    start: [[2, 3]],
    goal: [[3, 3]],
  };
  for (const [name, cells] of Object.entries(expected)) expect(await app.cellsWith(name, 2)).toEqual(cells);
  expect(await app.tick()).toBe(0);
});

test("a shortcut never fights the focused control", async ({ app }) => {
  await app.button("Step").focus();
  await app.keys("Space");
  await expect(app.button("Play")).toBeVisible();
  await app.field("Speed").focus();
  await app.keys("ArrowRight", "End");
  await expect(app.field("Speed")).toHaveValue("100");
  await app.page.getByRole("tab", { name: "Results" }).focus();
  await app.keys("ArrowRight");
  await expect(app.page.getByRole("tab", { name: "Inspect", selected: true })).toBeFocused();
  await app.press("File", "Title and note…");
  await expect(app.dialog().getByRole("textbox").first()).toBeFocused();
  await app.page.keyboard.type("me ?");
  await expect(app.dialog().getByRole("textbox").first()).toHaveValue("me ?");
  await app.keys("Escape");
  await expect(app.button("Wall")).toHaveAttribute("aria-pressed", "true");
  expect(await app.tick()).toBe(1);
});

test("? lists the keys, and Escape gives the focus back", async ({ app }) => {
  await app.keys("?");
  await expect(app.dialog()).toContainText("Play or pause");
  await app.keys("Escape");
  await app.button("Rules").focus();
  await app.keys("Enter", "Tab");
  await expect(app.field("Course")).toBeFocused();
  await app.keys("Escape");
  await expect(app.button("Rules")).toBeFocused();
  await expect(app.button("Rules")).not.toHaveCSS("outline-style", "none");
});

test("a screen reader hears the cell, the step and the verdict, and meets no cells", async ({ app }) => {
  await app.paste("S9G");
  await tabTo(app, ".stage");
  await app.keys("ArrowRight");
  await expect(app.spoken()).toHaveText("Row 0, column 1: mud, cost 9.");
  await app.keys(".");
  await expect(app.spoken()).toContainText("Tick 1. BFS expanded (0,0).");
  await app.keys("End");
  await expect(app.spoken()).toContainText("found the optimal path, which costs 10");
  expect(await app.panel(0).getByRole("application").ariaSnapshot()).toMatch(/^- application "[^"]+"$/);
});

test("a list or slider that was used by mouse leaves the arrows to the race", async ({ app }) => {
  await app.field("Speed").click();
  const speed = await app.field("Speed").inputValue();
  await app.keys("ArrowRight", "ArrowRight");
  await expect(app.field("Speed")).toHaveValue(speed);

  const list = app.panel(0).getByLabel("Algorithm");
  await list.click();
  await app.keys("ArrowDown", "Enter");
  await expect(list).toHaveValue("dfs");
  await app.keys("ArrowRight");
  expect(await app.tick()).toBe(3);
  await expect(list).toHaveValue("dfs");
});

test("Ctrl+Z works on a layout without Latin letters", async ({ app }) => {
  await app.press("Clear");
  await app.page.locator("body").dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(app.button("Undo")).toBeDisabled();
});

test("single-key shortcuts can be switched off", async ({ app }) => {
  await app.press("Keys");
  await app.dialog().getByRole("checkbox", { name: "Single-key shortcuts" }).uncheck();
  await app.press("Close");
  await app.keys("m", ".", "?", "ArrowRight");
  await expect(app.button("Wall")).toHaveAttribute("aria-pressed", "true");
  await expect(app.dialog()).toBeHidden();
  expect(await app.tick()).toBe(1);
});

test("the keyboard keeps a place in view when its button goes away or scrolls", async ({ app }) => {
  const setups: Record<string, () => Promise<unknown>> = {
    Unpin: () => app.hover([3, 3]).then(() => app.keys("p")),
    Dismiss: () => app.paste("S\n..G"),
    "Switch to 8-way": () => app.choose(0, "jps"),
    Weights: () => app.tab("Learn"),
    "Show the answer": async () => {},
    Stop: () => app.press("Practise").then(() => app.frames(2)),
  };
  for (const [name, setup] of Object.entries(setups)) {
    await setup();
    await app.button(name).focus();
    await app.keys("Enter");
    await app.frames(2);
    await expect(app.page.locator(":focus"), name).toBeInViewport();
  }
});

test("a screen reader hears Undo and practice, and each tab names its panel", async ({ app }) => {
  await app.paste("...\n.S.\n..G");
  await app.keys("Control+z");
  await expect(app.spoken()).toHaveText("Undid the opening of a maze.");
  await app.keys("Control+y");
  await app.tab("Learn");
  await app.press("Practise");
  await expect(app.page.locator(".stage:focus")).toHaveCount(1);
  await expect(app.spoken()).toContainText("Pick the cell that A* expands next.");
  await app.keys("ArrowRight", "Enter");
  await expect(app.spoken()).toContainText("Right: (1,2). Score: 1 of 1 right first time. Pick the cell");
  await app.tab("Inspect");
  await expect(app.side()).toContainText("Score: 1 of 1");
  await expect(app.page.getByRole("tab").first()).toHaveAttribute(
    "aria-controls",
    (await app.side().getAttribute("id"))!,
  );
});

test("End in a panel's list chooses its last search, and keeps the panel and the focus", async ({ app }) => {
  const list = app.panel(0).getByLabel("Algorithm");
  await list.focus();
  await app.keys("End", "ArrowDown");
  await expect(app.panel(0)).toHaveAttribute("data-algorithm", "jps");
  await expect(list).toBeFocused();
});

test("a key paints only at a cursor that is in view", async ({ app }) => {
  await app.paste("S" + ".".repeat(38) + "G\n" + (".".repeat(40) + "\n").repeat(20));
  const [stage, cursor] = [app.panel(0).locator(".stage"), app.panel(0).locator(".cursor")];
  await stage.focus();
  await app.keys("ArrowDown", "+", "+", "+");
  await expect(cursor).toBeInViewport();
  await app.press("Zoom in", "Zoom in", "Zoom in");
  await stage.focus();
  await app.keys("Enter");
  await expect(cursor).toBeInViewport();
  expect(await app.cellsWith("wall")).toEqual([]);
  await app.keys("Enter");
  expect(await app.cellsWith("wall")).toEqual([[1, 0]]);
});
