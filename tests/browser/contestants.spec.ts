import { expect, mazeCase, openField, test } from "./pathrace.ts";

test("A* races A*, and the header shows what differs", async ({ app }) => {
  await app.paste(openField(21, 41));
  await app.finish();
  await app.choose(0, "astar");
  await app.panel(0).getByRole("button", { name: "Settings" }).click();
  await app.field("Ties").selectOption({ label: "First added wins" });
  await expect(app.stat(0, "expanded")).toHaveText("861");
  await expect(app.stat(3, "expanded")).toHaveText("61");
  await expect(app.panel(0)).toContainText("FIFO ties");
  await expect(app.panel(0)).not.toContainText("may not be optimal");
  await app.enter("Weight", 2);
  await expect(app.panel(0)).toContainText("weight 2");
  await expect(app.panel(0)).toContainText("not guaranteed");
  await app.enter("Weight", 6);
  await expect(app.alert()).toHaveText("A weight runs from 0 to 5.");
  await expect(app.field("Weight")).toHaveValue("2");
  await app.enter("Weight", 2);
  await expect(app.alert()).toBeEmpty();
  await app.keys("Escape");
  await app.press("Rules", "Restore the classic four");
  await expect(app.panel(0)).toHaveAttribute("data-algorithm", "bfs");
});

test("Manhattan with diagonals gives up the promise, and the verdict says so", async ({ app }) => {
  await app.paste(mazeCase("manhattan-overestimates"));
  await app.setMovement("8");
  await app.panel(3).getByRole("button", { name: "Settings" }).click();
  await app.field("Heuristic").selectOption("manhattan");
  await app.finish();
  await expect(app.panel(3)).toContainText("may not be optimal");
  await expect(app.stat(1, "cost")).toHaveText(/^\d+\.\d\d$/);
  await expect(app.side()).toContainText("Manhattan distance overestimates");
});

test("bidirectional searches go past first contact, with their sides told apart", async ({ app }) => {
  await app.paste(mazeCase("first-contact"));
  const algorithms = ["bidirectional-bfs", "bidirectional-dijkstra", "dfs", "bidirectional-astar"];
  for (const [panel, name] of algorithms.entries()) await app.choose(panel, name);
  await app.seek(2);
  expect(await app.cellsWith("closed.backward", 1)).toEqual(await app.cellsWith("goal"));
  await expect(app.page.getByText("Expanded from the goal")).toBeVisible();
  await app.finish();
  await expect(app.page.locator("[data-status=found]")).toHaveCount(4);
  await expect(app.stat(0, "steps")).toHaveText("5");
  for (const panel of [1, 3]) await expect(app.stat(panel, "cost")).toHaveText("7");
});

test("Jump Point Search offers the switch to 8-way, and shows what it scanned", async ({ app }) => {
  await app.paste(mazeCase("open-field"));
  await app.choose(2, "jps");
  await expect(app.panel(2)).toHaveAttribute("data-status", "unavailable");
  await app.press("Switch to 8-way");
  await app.finish();
  await expect(app.stat(2, "cost")).toHaveText("8.66");
  await expect(app.panel(2)).toContainText("ignores mud");
  expect((await app.cellsWith("scanned", 2)).length).toBeGreaterThan(0);
});

test("the three movement rules price a corner differently", async ({ app }) => {
  await app.paste("S#\n.G");
  await app.finish();
  for (const [movement, cost] of [
    ["8-cut", "1.41"],
    ["8", "2"],
    ["4", "2"],
  ]) {
    await app.setMovement(movement);
    await expect(app.stat(3, "cost")).toHaveText(cost);
  }
});

test("the mud brush's cost is set, and heavier mud looks different", async ({ app }) => {
  await app.paste("S.9G");
  await app.press("Mud", "Rules");
  await app.field("Mud cost").fill("3");
  await app.keys("Escape");
  await app.drag([[0, 1]]);
  await app.finish();
  await expect(app.stat(1, "cost")).toHaveText("13");
  const look = (col: number) => app.cell([0, col]).evaluate((cell) => getComputedStyle(cell).backgroundColor);
  expect(await look(1)).not.toBe(await look(2));
});
