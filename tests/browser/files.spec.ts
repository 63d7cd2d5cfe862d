import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, mazeCase, test } from "./pathrace.ts";

const fixture = (name: string) => readFileSync(`tests/data/fixtures/${name}`, "utf8");

test("the picker, a drop, a paste and the dialog all open a maze, whatever its name", async ({ app }) => {
  const text = mazeCase("mud-shortcut");
  const ways = [
    async () => {
      const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press("File", "Open…")]);
      await chooser.setFiles({ name: "maze.png", mimeType: "image/png", buffer: Buffer.from(text) });
    },
    () =>
      app.page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "maze"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }, text),
    () => app.paste("\ufeffMy maze\r\n\r\n;;;;;;\r\n;#;#;#;#;#;\r\ns;9;9;9;9;9;g\r\n"),
    async () => {
      await app.press("File", "Paste a maze or a code…");
      await app.dialog().getByRole("textbox").fill(text);
      await app.press("Open");
    },
  ];
  for (const open of ways) {
    await open();
    await expect(app.board()).toHaveAttribute("data-cols", "7");
    await app.finish();
    expect(await app.stats("cost")).toEqual(["46", "10", "46", "10"]);
    await app.press("Undo");
  }
});

test("a 0/1 matrix opens with a notice of how it was read", async ({ app }) => {
  await app.paste("grid = [[0, 1, 0],\n        [0, 0, 0]]");
  expect(await app.cellsWith("wall")).toEqual([[0, 1]]);
  await expect(app.notice()).toContainText(/1.*wall.*start/s);
});

test("saving and opening restores everything", async ({ app }) => {
  await app.pick({ "old.txt": fixture("version-1.txt") });
  await expect(app.cell([0, 0])).toHaveClass(/mud start/);
  await app.finish();
  const picture = await app.picture();
  const { name, bytes } = await app.download("File", "Save maze");
  expect(String(bytes)).toMatch(/^pathrace: 1\ntitle: Über <mud>\n/);
  await app.visit();
  await app.pick({ [name]: bytes });
  await expect(app.board()).toHaveAttribute("data-cols", "5");
  await app.finish();
  expect(await app.picture()).toEqual(picture);
});

test("a bad file gets its line and cause, and the maze stays", async ({ app }) => {
  const picture = await app.picture();
  const faults: [string | Buffer, RegExp][] = [
    ["S...\n..\n...G", /line 2.*ragged/],
    ["S..\n.S.\n..G", /line 2.*start/],
    ["pathrace: 1\nS.x.\n...G", /line 2.*x/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0xff]), /not.*text/],
    [".".repeat(2049), /2048/],
    [Buffer.alloc(34_000_000, "."), /32 MB/],
    [fixture("yard.map.scen"), /yard\.map/],
  ];
  for (const [content, cause] of faults) {
    await app.pick({ "bad.txt": content });
    await expect(app.alert()).toContainText(cause);
    expect(await app.picture()).toEqual(picture);
  }
});

test("text from a file is only ever text", async ({ app }) => {
  const markup = '<img src="x"><b>bold</b>';
  await app.paste(`title: ${markup}\nnote: ${markup}\nS.G`);
  await expect(app.side().getByText(markup)).toHaveCount(2);
  await expect(app.page.locator("img")).toHaveCount(0);
});

for (const order of [
  [["yard.map", "yard.map.scen"]],
  [["yard.map"], ["yard.map.scen"]],
  [["yard.map.scen"], ["yard.map"]],
]) {
  test(`a scenario shows its published length, opened as ${order.join(" then ")}`, async ({ app }) => {
    for (const names of order) await app.pick(Object.fromEntries(names.map((name) => [name, fixture(name)])));
    await app.enter("Scenario", 2);
    expect(await app.cellsWith("goal")).toEqual([[4, 7]]);
    await app.finish();
    await expect(app.page.getByText("published 9.83 · ours 9.83 ✓")).toBeVisible();
    await expect(app.stat(3, "cost")).toHaveText("9.83");
  });
}

test("the saved picture has a path on each of four boards", async ({ app }) => {
  await app.finish();
  const { name, bytes } = await app.download("File", "Save picture (PNG)");
  const { width, height, data } = PNG.sync.read(bytes);
  const quarters = new Set<string>();
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data.readUInt32BE(pixel * 4) === 0xd81b60ff) {
      quarters.add(`${pixel % width < width / 2} ${pixel / width < height / 2}`);
    }
  }
  expect([name, quarters.size]).toEqual(["pathrace.png", 4]);
});
