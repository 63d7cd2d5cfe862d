// A deck survives the browser's Back, a double click and a reload, or the page says that it would not.

import { expect, test } from "./pathrace.ts";

const deck = (titles: string[], note = "") =>
  titles.map((title) => `pathrace: 1\ntitle: ${title}\nnote: ${note}\nS.G\n`).join("\n");

test("Back changes the maze on show, and neither it nor a reload rolls the deck back", async ({ app }) => {
  await app.paste(deck(["One", "Two", "Three"]));
  await app.press("Two");
  await app.button("Remove").last().click();
  await app.settledAddress();
  await app.page.goBack();
  await expect(app.button("One")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Remove")).toHaveCount(2);
  await app.page.reload();
  await expect(app.button("Remove")).toHaveCount(2);
});

test("after a jump from another page to an old entry, Forward finds the newer deck", async ({ app }) => {
  await app.paste(deck(["One", "Two", "Three"]));
  await app.press("Two");
  await app.button("Remove").last().click();
  await app.settledAddress();
  await app.page.goto("about:blank");
  await app.page.evaluate(() => history.go(-2));
  await expect(app.button("Remove")).toHaveCount(3);
  await app.page.goForward();
  await expect(app.button("Remove")).toHaveCount(2);
});

test("a double click on Remove removes one maze", async ({ app }) => {
  await app.paste(deck(["One", "Two", "Three"]));
  await app.button("Remove").nth(1).dblclick();
  await expect(app.page.locator(".deck .item")).toHaveText(["One", "Three"]);
});

test("a deck that the address cannot hold shows as unsaved on every tab and in Present", async ({ app }) => {
  await app.paste(deck([...Array(40).keys()].map(String), "x".repeat(2000)));
  const warning = app.page.getByText("Unsaved deck");
  await app.tab("Results");
  await expect(warning).toBeVisible();
  await app.press("Present");
  await expect(warning).toBeVisible();
  await app.keys("Escape");
  await app.tab("Learn");
  await app.download("Save deck");
  await expect(warning).toHaveCount(0);
});

test("Back and a reload find a deck that another has replaced", async ({ app }) => {
  await app.paste(deck(["One", "Two"]));
  await app.press("Two");
  await app.paste(deck(["Other", "Another"]));
  await expect(app.notice()).toContainText("The last deck was not saved.");
  await app.page.goBack();
  await app.page.goBack();
  await app.page.reload();
  await expect(app.page.locator(".deck .item")).toHaveText(["One", "Two"]);
  await app.page.goForward();
  await app.page.goForward();
  await expect(app.page.locator(".deck .item")).toHaveText(["Other", "Another"]);
});
