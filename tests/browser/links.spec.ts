import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { pageAddress } from "./browser.ts";
import { expect, openField, test } from "./pathrace.ts";

const versionOne = readFileSync("tests/data/fixtures/version-1.link", "utf8").trim();

test("a reload keeps the maze, rules, panels and tick, without storage", async ({ app }) => {
  await app.press("Random");
  await app.setMovement("8");
  await app.choose(1, "jps");
  await app.seek(9);
  const picture = await app.picture();
  await app.page.reload();
  await app.ready();
  expect(await app.picture()).toEqual(picture);
  expect(new URL(app.page.url()).hash.length).toBeLessThan(600);
  expect(await app.page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("a version 1 link opens whole", async ({ app }) => {
  await app.visit(`${pageAddress}#${versionOne}`);
  await expect(app.side().getByRole("heading").first()).toHaveText("Über <mud>");
  await expect(app.panel(0)).toHaveAttribute("data-algorithm", "bidirectional-dijkstra");
  await expect(app.cell([0, 0])).toHaveAttribute("data-cost", "5");
  expect(await app.tick()).toBe(3);
});

test("from disk Share copies the code alone, which pastes back", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.seek(77);
  const picture = await app.picture();
  await app.press("Share");
  await expect(app.notice()).toContainText("Code copied.");
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^pathrace1\.[\w-]+$/);
  await app.press("Clear");
  await app.keys("Control+v");
  await expect.poll(() => app.picture()).toEqual(picture);
});

test("a cut-off or damaged link is refused, and the maze stays", async ({ app }) => {
  const picture = await app.picture();
  for (const code of [versionOne.slice(0, -9), versionOne.replace("BjsI", "BjsJ")]) {
    await app.page.goto(`${pageAddress}#${code}`);
    await expect(app.alert()).toContainText("Could not open the link");
    expect(await app.picture()).toEqual(picture);
    await app.press("Dismiss");
  }
});

test("a maze too big for a link offers the file, and warns of unsaved edits", async ({ app }) => {
  await app.pick({ "big.txt": openField(300, 300) });
  await app.page.locator("canvas").first().waitFor();
  await app.frames(2);
  expect(await app.warnsOnLeaving()).toBe(false);
  await app.drag([
    [100, 100],
    [150, 150],
  ]);
  expect(await app.warnsOnLeaving()).toBe(true);
  await app.press("Share");
  await expect(app.dialog()).toContainText("too big for a link");
  expect(String((await app.download("Save maze")).bytes)).toContain("#");
  expect(await app.warnsOnLeaving()).toBe(false);
});

test("where copying is refused, the code is there to copy by hand", async ({ app }) => {
  await app.page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await app.press("Share");
  await expect(app.field("Link or code")).toHaveValue(/^pathrace1\./);
  await app.press("Close", "File", "Add to deck", "Share", "Copy link");
  await expect(app.field("Link or code")).toHaveValue(/^pathrace1\./);
  await app.field("What to share").selectOption("deck");
  await expect(app.field("Link or code")).toHaveValue(/^pathrace2\./);
});

test("Share gives a deck and its answers away only by choice", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const deck = ["One", "Two"].map((title) => `pathrace: 1\ntitle: ${title}\nnote: ${title} wins\nS.G\n`).join("");
  await app.paste(deck);
  const shared = async (choices: Record<string, string>) => {
    await app.press("Share");
    for (const [field, value] of Object.entries(choices)) await app.field(field).selectOption(value);
    await app.press("Copy link");
    await expect(app.dialog()).toBeHidden();
    const code = await app.page.evaluate(() => navigator.clipboard.readText());
    return String(inflateRawSync(Buffer.from(code.split(".")[1], "base64url"))).match(/(One|Two).*/g);
  };
  expect(await shared({})).toEqual(["One"]);
  expect(await shared({ "What to share": "deck" })).toEqual(["One", "One", "Two"]);
  expect(await shared({ "What to share": "deck", Answers: "yes" })).toContain("Two wins");
});
