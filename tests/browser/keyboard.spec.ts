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
  await expect(app.field("Movement")).toBeFocused();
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
  await expect(app.spoken()).toContainText("found the cheapest path, cost 10");
  expect(await app.panel(0).getByRole("application").ariaSnapshot()).toMatch(/^- application "[^"]+"$/);
});
