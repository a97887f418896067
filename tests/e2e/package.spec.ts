// The npm package, installed in an empty folder as a user would.

import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { boardOf, test } from "./hosts.ts";
import { examples } from "./manual.ts";

const FILES = {
  "package.json": '{ "type": "module", "private": true }',
  "index.html": '<!doctype html><body><script type="module" src="/main.js"></script>',
  "main.js": examples("js").find((code) => code.includes('from "nimlab"')),
  "plain.html": `<!doctype html><script src="node_modules/nimlab/dist/nimlab.js"></script>
    <nimlab-game position="nim 1,2"></nimlab-game>`,
  "server.js":
    'import { analyze } from "nimlab"; export const { grundy } = await analyze("cram 4x5");',
  "typed.ts": `import { analyze, type Analysis, gameTree } from "nimlab";
    const analysis: Analysis = await analyze("nim 1", { onProgress: ({ nodes }) => nodes + 1 });
    (await gameTree("nim 1", { merge: "shape" })).edges[0].moves.join();
    const game = document.createElement("nimlab-game");
    game.position = analysis.position;
    game.addEventListener("nimlab-move", ({ detail }) => window.nimlab.play(detail.position, detail.move));
    document.addEventListener("nimlab-end", ({ detail }) => detail.winner satisfies 1 | 2);
    // @ts-expect-error: a position is text
    analyze(3);
    // @ts-expect-error: internals are not offered
    game.scene;`,
};

function project(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "nimlab-")));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  return folder;
}

function run(cwd: string, program: string, ...args: string[]): string {
  // A build from git may reuse the dependencies that are already compiled.
  const env = { CARGO_TARGET_DIR: resolve("target"), ...process.env };
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

/** On Windows `npm` is a batch file, which only a shell could start. */
function npm(cwd: string, ...args: string[]): string {
  if (process.platform !== "win32") return run(cwd, "npm", ...args);
  return run(
    cwd,
    "node",
    join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"),
    ...args,
  );
}

async function expectInstalled(folder: string, page: Page) {
  const script = 'process.stdout.write(String((await import("./server.js")).grundy))';
  expect(run(folder, "node", "--input-type=module", "-e", script)).toBe("2");
  await page.goto(pathToFileURL(join(folder, "plain.html")).href);
  await expect(boardOf(page.locator("nimlab-game"))).toBeVisible();
}

async function expectBundled(page: Page, server) {
  try {
    await page.goto(server.resolvedUrls.local[0]);
    await expect(boardOf(page.locator("nimlab-game"))).toBeVisible();
    await expect(page).toHaveTitle("N");
    expect(page.workers()).toHaveLength(1);
  } finally {
    await page.goto("about:blank");
    await server.close();
  }
}

test.describe("from npm pack", () => {
  let root: string;
  const vite = () => ({ root, logLevel: "error", server: { port: 0 }, preview: { port: 0 } });

  test.beforeAll(() => {
    root = project();
    const packed = npm(".", "pack", "--ignore-scripts", "--silent", "--pack-destination", root);
    npm(root, "install", "--offline", "--no-audit", `./${packed.split("\n").at(-1)}`);
  });
  test.afterAll(() => rmSync(root, { recursive: true }));

  test("it analyses in Node and shows a game in a page", ({ page }) => expectInstalled(root, page));

  test("it has types for the API, the elements and their events", () => {
    const flags = "--noEmit --strict --target es2022 --module nodenext typed.ts".split(" ");
    expect(run(root, "node", resolve("node_modules/typescript/bin/tsc"), ...flags)).toBe("");
  });

  test("Vite in development, and rendering on the server", async ({ page }) => {
    const server = await (await createServer(vite())).listen();
    expect((await server.ssrLoadModule("/server.js")).grundy).toBe(2);
    await expectBundled(page, server);
  });

  test("a Vite build", async ({ page }) => {
    await build(vite());
    await expectBundled(page, await preview(vite()));
  });
});

test("a package that was installed without being built says so", () => {
  const [source, root] = [project(), project()];
  try {
    for (const name of ["package.json", "index.mjs"]) copyFileSync(name, join(source, name));
    npm(source, "pack", "--ignore-scripts", "--pack-destination", root);
    const packed = readdirSync(root).find((name) => name.endsWith(".tgz"));
    npm(root, "install", "--offline", "--no-audit", "--ignore-scripts", `./${packed}`);
    expect(() => run(root, "node", "server.js")).toThrow(/nimlab-was-not-built/);
  } finally {
    for (const folder of [source, root]) rmSync(folder, { recursive: true });
  }
});

test("from a local git URL", async ({ page }) => {
  test.skip(!process.env.FROM_GIT, "It builds the last commit once more: set FROM_GIT=1.");
  test.setTimeout(600_000);
  const root = project();
  try {
    npm(root, "install", "--allow-git=root", "--no-audit", `git+${pathToFileURL(".")}`);
    await expectInstalled(root, page);
  } finally {
    rmSync(root, { recursive: true });
  }
});
