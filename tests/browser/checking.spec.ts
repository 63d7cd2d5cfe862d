// A course's conventions, and Check my trace.

import { readFileSync } from "node:fs";
import { expect, openField, type Pathrace, test } from "./pathrace.ts";

const sample = (name: string) => readFileSync(`tests/data/conventions/${name}.txt`, "utf8");

async function check(app: Pathrace, meant: string, trace: string) {
  await app.tab("Learn");
  await app.press("Check my trace");
  await app.field("Your trace").fill(trace);
  await app.field("Meant as").selectOption(meant);
  await app.press("Check");
  return app.page.locator("[data-check]");
}

test("a Pacman layout offers its course, which travels in the link", async ({ app }) => {
  await app.paste("%%%%%%\n%P  .%\n%%%%%%");
  await app.press("Count as CS188", "Finish");
  expect(await app.stats("expanded")).toEqual(["3", "3", "3", "3"]);
  await expect(app.panel(0)).toContainText("as in CS188");
  expect(await app.freshPicture()).toEqual(await app.picture());
});

test("a panel's menu has the settings of its search, and they change its count", async ({ app }) => {
  await app.paste("...\n.S.\n..G");
  await app.choose(0, "dfs");
  await app.finish();
  await expect(app.stat(0, "expanded")).toHaveText("6");
  await app.panel(0).getByRole("button", { name: "Settings" }).click();
  await expect(app.page.locator(".menu-panel label > span")).toHaveText(["Neighbours", "Visited", "Stack", "Goal"]);
  await app.field("Neighbours").selectOption("uldr");
  await expect(app.stat(0, "expanded")).toHaveText("3");
  await app.field("Goal").selectOption("uncounted");
  await expect(app.stat(0, "expanded")).toHaveText("2");
});

test("diagonals pass between walls and cost 1", async ({ app }) => {
  await app.paste("S#\n#G");
  await app.press("Rules");
  await app.field("Movement").selectOption("8-any");
  await app.field("Diagonal cost").selectOption("1");
  await app.finish();
  expect(await app.stats("cost")).toEqual(["1", "1", "1", "1"]);
});

test("a wrong trace is shown at its tick, beside ours", async ({ app }) => {
  await app.paste(sample("marsh"));
  const result = await check(app, "astar", sample("traces/no-g"));
  await expect(result).toHaveAttribute("data-check", "wrong");
  await expect(result).toHaveAttribute("data-tick", "2");
  await expect(result).toContainText("is g missing from it?");
  await app.press("Show that tick");
  await expect(app.panel(2)).toHaveAttribute("data-algorithm", "trace");
  expect(await app.tick()).toBe(2);
  expect(await app.cellsWith("closed", 2)).toContainEqual([4, 4]);
  expect(await app.cellsWith("closed", 3)).not.toContainEqual([4, 4]);
  await app.press("Remove your trace");
  await expect(app.panel(2)).toHaveAttribute("data-algorithm", "greedy");
});

test("on a phone, Show that tick brings the trace into view", async ({ app }) => {
  await app.page.setViewportSize({ width: 390, height: 780 });
  await app.paste(sample("marsh"));
  await check(app, "astar", sample("traces/no-g"));
  await app.press("Show that tick");
  await expect(app.board(2)).toBeInViewport();
});

test("the dialog marks what it read, and the user can choose other lines", async ({ app }) => {
  await app.paste("S..\n..G");
  const result = await check(
    app,
    "bfs",
    "first: (0,0) (1,0) (0,1) (1,1) (0,2) (1,2)\nsecond: (0,0) (1,0) (0,2) (0,1) (1,1) (1,2)",
  );
  await expect(result).toHaveAttribute("data-check", "exact");
  await app.field("Read the trace from").selectOption({ label: "line 2 (6 cells)" });
  await expect(result).toHaveAttribute("data-check", "wrong");
  await expect(app.dialog().locator("[data-read=trace]")).toContainText("second");
});

test("each part of an answer gets its mark, and the score is their mean", async ({ app }) => {
  await app.paste(readFileSync("tests/data/answers/problem-exam.txt", "utf8"));
  const result = await check(app, "astar", "Expanded: S(5) A(5) B(6) C(6) G(7)\nPath: S, A, G");
  await expect(result).toHaveAttribute("data-check", "wrong");
  await expect(result.locator("[data-part]")).toHaveText(["Order ✓", "Numbers ✓", "Path ✗", "Cost not given"]);
  await expect(result.locator("[data-score]")).toHaveText("Score: 67%");
  await expect(result).not.toContainText("Correct");
  await expect(app.dialog().locator("[data-read=path]")).toContainText("S, A, G");
});

test("an answer that stops early is unfinished, and a search in rounds can be checked", async ({ app }) => {
  await app.paste(readFileSync("tests/data/answers/problem-exam.txt", "utf8"));
  const result = await check(app, "iddfs", "limit 0: S\nlimit 1: S A B");
  await expect(result).toHaveAttribute("data-check", "unfinished");
  await expect(result).toHaveClass(/neutral/);
  await expect(result).toContainText("after 4 ticks");
});

test("Exact holds a legal trace to the panel's ties", async ({ app }) => {
  await app.paste(sample("marsh"));
  const result = await check(app, "dijkstra", sample("traces/other-ties"));
  await expect(result).toHaveAttribute("data-check", "legal");
  await app.field("Exact").check();
  await expect(result).toHaveAttribute("data-check", "wrong");
});

test("an exact trace offers its settings", async ({ app }) => {
  await app.paste(sample("marsh"));
  await expect(await check(app, "bfs", sample("traces/log"))).toHaveAttribute("data-check", "exact");
  await app.press("Apply these settings", "Show on the board", "Finish");
  expect(await app.cellsWith("closed", 1)).toEqual(await app.cellsWith("closed", 0));
});

test("text without cells is told what was expected", async ({ app }) => {
  await expect(await check(app, "bfs", "Segmentation fault")).toHaveCount(0);
  await expect(app.dialog()).toContainText("such as “(3, 4)”");
});

test("a dropped trace of a million cells is judged while the page goes on", async ({ app }) => {
  await app.pick({ "field.txt": openField(1000, 1000) });
  await expect(app.board()).toHaveAttribute("data-rows", "1000");
  await app.tab("Learn");
  await app.press("Check my trace");
  await app.field("Meant as").selectOption("bfs");
  await app.field("Your trace").evaluate((box) => {
    const lines = [];
    for (let sum = 0; sum < 1999; sum++) {
      for (let row = Math.max(0, sum - 999); row <= Math.min(sum, 999); row++) lines.push(`(${row}, ${sum - row})`);
    }
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([lines.join("\n")], "out.txt"));
    box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(app.dialog()).toContainText("1,000,000 lines");
  await app.press("Check");
  await expect(app.field("Checking")).toBeVisible();
  await expect(app.page.locator("[data-check]")).toHaveAttribute("data-check", "exact", { timeout: 60_000 });
});
