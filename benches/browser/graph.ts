// Editing a graph: typing its text, Undo, and zooming and dragging the largest that the page draws.

import type { Browser } from "@playwright/test";
import { longGraphs } from "../../tests/browser/long-graphs.ts";
import type { Pathrace } from "../../tests/browser/pathrace.ts";
import { builds, open } from "./setup.ts";

/** A connected graph with no places, so that the page has to lay it out. Edges join nodes of nearby numbers. */
function graph(nodes: number, edges: number): string {
  let state = 1;
  const below = (limit: number): number => (state = (state * 48271) % 2147483647) % limit;
  const pairs = new Set<string>();
  for (let nth = 0; pairs.size < edges; nth++) {
    const to = 1 + (nth % (nodes - 1));
    pairs.add(`${to - 1 - below(Math.min(to, 20))} -- ${to}`);
  }
  const h = Array.from({ length: nodes }, (_, node) => `${node}=${nodes - 1 - node}`);
  const lines = [...pairs].map((pair) => `${pair}: ${1 + below(9)}`);
  return ["start: 0", `goal: ${nodes - 1}`, `h1: ${h.join(", ")}`, ...lines].join("\n");
}

/** Milliseconds from the arrival of the event that `act` sends until the frame after it has been drawn. */
async function time(app: Pathrace, event: string, act: () => Promise<void>): Promise<number> {
  await app.page.waitForTimeout(250);
  const watch = await app.page.evaluateHandle((event) => {
    const took = (async () => {
      await new Promise((done) => addEventListener(event, done, { capture: true, once: true }));
      const [began, channel] = [performance.now(), new MessageChannel()];
      await new Promise(requestAnimationFrame);
      // A message is handled after the frame's drawing.
      await new Promise((done) => {
        channel.port1.onmessage = done;
        channel.port2.postMessage(null);
      });
      return performance.now() - began;
    })();
    return { took };
  }, event);
  await act();
  return watch.evaluate(({ took }) => took);
}

const press = (app: Pathrace, key: string): Promise<number> => time(app, "keydown", () => app.keys(key));

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(0));
  console.log(`  ${name}: median ${sorted[times.length >> 1]} ms, slowest ${sorted.at(-1)} ms of ${times.length}`);
}

async function measureTyping(app: Pathrace, nodes: number, edges: number): Promise<void> {
  await app.paste(graph(nodes, edges));
  await app.press("Edit as text");
  // Each key renames the node at the end of a new edge, so that each makes another graph.
  await app.field("Graph text").fill(graph(nodes - 1, edges - 1) + "\n0 -- x");
  const [keys, undos]: number[][] = [[], []];
  for (let round = 0; round < 10; round++) for (const key of ["y", "Backspace"]) keys.push(await press(app, key));
  report(`A keystroke in Edit as text, ${nodes} nodes and ${edges} edges`, keys);
  await app.press("Apply");
  // By key, since Playwright does work of its own in the page around a click.
  await app.page.keyboard.down("Control");
  for (let round = 0; round < 10; round++) {
    undos.push(await press(app, "z"));
    await app.board().locator("[data-node=x]").waitFor({ state: "detached" });
    await app.keys("y");
    await app.board().locator("[data-node=x]").waitFor();
  }
  await app.page.keyboard.up("Control");
  report("Undo of that text", undos);
}

async function measureZooming(app: Pathrace): Promise<void> {
  const times: number[] = [];
  for (const key of "+++++-----".repeat(3)) times.push(await press(app, key));
  report("A zoom step, 300 nodes and 900 edges", times);
}

async function measureDragging(app: Pathrace, name: string): Promise<void> {
  const { mouse } = app.page;
  const { x, y } = await app.board().evaluate((board) => {
    const [whole, ...nodes] = [board, ...board.querySelectorAll("[data-node]")].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const offsets = nodes.map(({ x, y }) => Math.hypot(x - whole.x, y - whole.y));
    return nodes[offsets.indexOf(Math.min(...offsets))];
  });
  await mouse.move(x, y);
  await mouse.down();
  const times: number[] = [];
  for (let move = 2; move < 22; move++)
    times.push(await time(app, "pointermove", () => mouse.move(x + 5 * move, y + move)));
  await mouse.up();
  report(name, times);
}

export async function measureGraphs(browser: Browser): Promise<void> {
  for (const address of builds) {
    console.log(`Graphs in ${address}`);
    const app = await open(browser, undefined, address);
    await measureTyping(app, 30, 60);
    await measureTyping(app, 40, 90);
    await app.paste(graph(300, 900));
    await app.finish();
    await measureZooming(app);
    await measureDragging(app, "A move of a dragged node");
    await app.keys("+", "+");
    await measureDragging(app, "The same, two steps zoomed in");
    await app.page.close();
  }
}

/** From the choice of a file that is far too big until the message that says so. */
export async function measureRefusing(browser: Browser): Promise<void> {
  const app = await open(browser);
  for (const [name, text] of Object.entries(longGraphs(400_000))) {
    await app.pick({ [name]: text });
    const began = performance.now();
    await app.alert().filter({ hasText: name }).waitFor();
    console.log(`Refusing ${name}, ${(text.length / 1e6).toFixed(0)} MB: ${(performance.now() - began).toFixed(0)} ms`);
  }
}
