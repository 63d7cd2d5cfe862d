import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const pageFile = resolve("dist/index.html");
export const pageAddress = pathToFileURL(pageFile).href;

/** `scripts/tools.sh` sets CHROMIUM. Left empty, Playwright uses its own download. */
export const chromiumOptions = { executablePath: process.env.CHROMIUM || undefined };
