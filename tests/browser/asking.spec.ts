// What the Open dialog says when part of a file is left over, or the file can be read in two ways.

import { expect, type Pathrace, test } from "./pathrace.ts";
import { longGraphs } from "./long-graphs.ts";

const dialog = (app: Pathrace, name: string) => app.page.getByRole("dialog", { name });
const lines = (app: Pathrace, use: string) => app.dialog().locator(`li[data-use=${use}]`);

async function graphText(app: Pathrace): Promise<string> {
  await app.press("Edit as text");
  const text = await app.field("Graph text").inputValue();
  await app.press("Cancel");
  return text;
}

test("a line that changes the maze is quoted, and marked among the file's lines", async ({ app }) => {
  await app.pick({ "maze.py": "import sys\nmaze = [[0, 1, 0], [0, 0, 0], [0, 0, 0]]\nmaze[1][1] = 1" });
  await expect(dialog(app, "Open maze").locator("[data-reason]")).toContainText("Line 3: “maze[1][1] = 1”");
  await expect(lines(app, "used")).toContainText(["maze = [[0, 1, 0]"]);
  await expect(lines(app, "left")).toContainText(["maze[1][1] = 1"]);
  await expect(lines(app, "left")).toBeInViewport();
  await app.press("Open");
  expect(await app.cellsWith("wall")).toEqual([[0, 1]]);
});

test("a graph's dialog is named for it, and shows the direction that Open gives", async ({ app }) => {
  const edges = dialog(app, "Open graph").getByLabel("Edges");
  await app.pick({ "roads.txt": "S Elm 4\nElm G 2" });
  await expect(edges).toHaveValue("two-way");
  await app.press("Open");
  await expect(app.notice()).toContainText("from S (by its name) to G (by its name). It has no h.");
  expect(await graphText(app)).toContain("S -- Elm: 4");

  await app.pick({ "roads.txt": "S Elm 4\nElm G 2" });
  await edges.selectOption("one-way");
  await app.press("Open");
  expect(await graphText(app)).toContain("S -> Elm: 4");

  await app.pick({ "roads.dot": "graph { Ash -- Elm -- Oak }" });
  await expect(edges.locator("option")).toHaveText(["Both ways"]);
});

test("a graph with a line left over is mended as text", async ({ app }) => {
  await app.pick({ "graph.py": "graph = {'S': {'A': 1, 'G': 9}, 'A': {'G': 2}}\ndel graph['S']['G']" });
  await app.press("Mend as text");
  const text = app.field("Graph text");
  await expect(text).toHaveValue(/# Not read, from line 2: del graph/);
  const whole = await text.inputValue();
  await text.fill(whole.replace("S -> G: 9", "S -> G: -9"));
  await expect(app.button("Open")).toBeDisabled();
  await text.fill(whole.replace("S -> G: 9", ""));
  await app.press("Open");
  expect(await graphText(app)).not.toContain("S -> G");
});

test("one of a program's graphs is chosen", async ({ app }) => {
  const [big, small] = ["{'S': {'A': 1}, 'A': {'B': 1}, 'B': {'G': 2}}", "{'S': {'Z': 5}, 'Z': {'G': 2}}"];
  await app.pick({ "graphs.py": `graph1 = ${big}\ngraph2 = ${small}` });
  await app.field("Which graph").selectOption({ label: "graph2 (2 edges)" });
  await app.press("Open");
  expect(await graphText(app)).toContain("S -> Z: 5");
});

test("a graph that is too big is refused, whatever its form", async ({ app }) => {
  for (const [name, text] of Object.entries(longGraphs(100_000))) {
    await app.pick({ [name]: text });
    await expect(app.alert()).toContainText(new RegExp(`${name}.*300 nodes`));
  }
});
