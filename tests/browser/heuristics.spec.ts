// The user's own heuristic, and its audit.
import { readFileSync } from "node:fs";
import { expect, openField, test } from "./pathrace.ts";

test("a formula typed into a panel's settings races at once, and a fault is marked at its place", async ({ app }) => {
  await app.finish();
  const optimal = await app.stat(3, "cost").textContent();
  await app.panel(3).getByRole("button", { name: "Settings" }).click();
  await app.field("Formula").pressSequentially("dx*dx + dy*dy");
  await expect(app.stat(3, "cost")).not.toHaveText(optimal!);
  const raced = await app.picture();
  await app.field("Formula").pressSequentially(" + z");
  await expect(app.page.locator(".formula-fault mark")).toHaveText("z");
  await app.field("Formula").click({ trial: true });
  expect(await app.picture()).toEqual(raced);
  expect(await app.freshPicture()).toEqual(raced);
  await app.press("Is it admissible?");
  await expect(app.side()).toContainText("h1 is not admissible on this maze");
  await expect(app.panel(3).locator(".too-high")).toHaveAttribute("d", /M/);
  await expect(app.panel(0).locator(".too-high")).toHaveAttribute("d", "");
  await app.press("Undo");
  await expect(app.stat(3, "cost")).toHaveText(optimal!);
});

test("the audit shows under which movement Manhattan distance stops being admissible", async ({ app }) => {
  await app.tab("Heuristic");
  await app.side().getByLabel("Heuristic").selectOption("manhattan");
  await expect(app.side()).toContainText("Manhattan distance is admissible");
  await app.field("Movement").selectOption("8");
  await expect(app.side()).toContainText("Manhattan distance is not admissible");
});

test("on a graph it points at the node, and has a table", async ({ app }) => {
  await app.paste(readFileSync("tests/data/graphs/towns.txt", "utf8"));
  await app.tab("Heuristic");
  await app.side().getByLabel("Heuristic").selectOption("h2");
  await expect(app.panel(3).locator("[data-too-high]")).toHaveAttribute("data-node", "Dunmoor");
  expect(await app.rows(app.side().locator("table"))).toContainEqual(["Dunmoor", "70", "53", "yes"]);
});

test("a million cells are audited while the page goes on", async ({ app }) => {
  await app.pick({ "field.txt": `h1: dx*dx + dy*dy\npanel 4: astar heuristic=h1\n${openField(1000, 1000)}` });
  await expect(app.board()).toHaveAttribute("data-rows", "1000");
  await app.tab("Heuristic");
  await expect(app.field("Auditing")).toBeVisible();
  await expect(app.side()).toContainText("at (0,0) it is 1996002", { timeout: 60_000 });
});
