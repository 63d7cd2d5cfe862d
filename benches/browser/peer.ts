// The whole race against the same four searches in PathFinding.js, which draws nothing.

import assert from "node:assert";
import type { Browser, Page } from "@playwright/test";
import { buildSync } from "esbuild";
import type PathFinding from "pathfinding";
import { benchmark, geometricMean, open, solve } from "./setup.ts";

const ROUTES = 10;
const ROUNDS = 3;

declare const PF: typeof PathFinding;
declare const grid: PathFinding.Grid;

export async function measurePeer(browser: Browser): Promise<void> {
  const bundle = buildSync({ entryPoints: ["pathfinding"], bundle: true, globalName: "PF", write: false });
  for (const map of ["random512-20-0", "maze512-8-0"]) {
    const { name, files, walls, routes } = benchmark(map, 512);
    const [app, peer] = [await open(browser), await browser.newPage()];
    await peer.addScriptTag({ content: bundle.outputFiles[0].text });
    await peer.addScriptTag({ content: `var grid = new PF.Grid(${JSON.stringify(walls)})` });
    await app.pick(files);
    for (const movement of ["8", "4"]) {
      await app.setMovement(movement);
      const [ours, theirs] = [0, 1].map(() => Array<number>(ROUTES).fill(Infinity));
      for (let run = 0; run < ROUNDS * ROUTES; run++) {
        const nth = run % ROUTES;
        const row = Math.floor(((nth + 0.5) * routes.length) / ROUTES);
        ours[nth] = Math.min(ours[nth], await solve(app, row + 1));
        // Our tab indexes its traces after drawing, which must not slow the other.
        await app.frames(15);
        const { milliseconds, steps, costs } = await peerRace(peer, routes[row], movement === "8");
        theirs[nth] = Math.min(theirs[nth], milliseconds);
        const [ourSteps, ourCosts] = [await app.stats("steps"), await app.stats("cost")];
        assert.equal(Number(ourSteps[0]), steps[0]);
        for (const panel of [1, 3]) assert(Math.abs(Number(ourCosts[panel]) - costs[panel]) < 0.006);
      }
      const [us, them] = [ours, theirs].map(geometricMean);
      const times = `${us.toFixed(0)} ms, PathFinding.js ${them.toFixed(0)} ms`;
      console.log(`Race on ${name}, ${movement}-way: ${times}, ${(them / us).toFixed(1)}×`);
    }
    await Promise.all([app.page.close(), peer.close()]);
  }
}

interface PeerResult {
  milliseconds: number;
  steps: number[];
  costs: number[];
}

function peerRace(peer: Page, route: number[], diagonals: boolean): Promise<PeerResult> {
  return peer.evaluate(
    ([[x, y, goalX, goalY], diagonals]) => {
      const diagonalMovement = diagonals ? PF.DiagonalMovement.OnlyWhenNoObstacles : PF.DiagonalMovement.Never;
      const finders = [PF.BreadthFirstFinder, PF.DijkstraFinder, PF.BestFirstFinder, PF.AStarFinder];
      const began = performance.now();
      const paths = finders.map((it) => new it({ diagonalMovement }).findPath(x, y, goalX, goalY, grid.clone()));
      return {
        milliseconds: performance.now() - began,
        steps: paths.map((path) => path.length - 1),
        costs: paths.map((path) =>
          path.slice(1).reduce((sum, [x, y], nth) => sum + Math.hypot(x - path[nth][0], y - path[nth][1]), 0),
        ),
      };
    },
    [route, diagonals] as const,
  );
}
