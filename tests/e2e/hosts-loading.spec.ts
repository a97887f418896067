// The ways in which hosts deliver the script, and what they forbid it.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { openArticle } from "./article.ts";
import { eventsOf, expectWorking, FIGURES, script, test } from "./hosts.ts";

const POLICY = "content-security-policy";

for (const contentType of [
  "text/javascript; charset=shift_jis",
  "text/plain; charset=iso-8859-1",
  "application/octet-stream",
]) {
  test(`the script alone, renamed, on another origin, as ${contentType}`, async ({
    page,
    baseURL,
  }) => {
    const address = `${baseURL.replace("localhost", "127.0.0.1")}/files/widget.txt`;
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.route(address, (route) => route.fulfill({ body: script(), contentType }));
    const body = `<!doctype html><script src="${address}"></script>${FIGURES}`;
    await page.route("**/post", (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto("/post");
    await expectWorking(page);
    expect(page.workers()).toHaveLength(1);
    expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([
      `${baseURL}/post`,
      address,
    ]);
  });
}

test("file://, with the network off", async ({ page, context }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath("nimlab.js"), script());
  writeFileSync(
    info.outputPath("a.html"),
    `<!doctype html>${FIGURES}<script src="nimlab.js"></script>`,
  );
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("a.html")).href);
  await expectWorking(page);
  expect(page.workers()).toHaveLength(1);
});

test("a sandboxed frame, where storage throws", async ({ page }) => {
  const inner = `${FIGURES}<script src="/nimlab.js"></script>`.replaceAll('"', "&quot;");
  // Chromium lets the frame load from this computer only inside a page that really came from it.
  await page.goto("/");
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="700" height="700" srcdoc="${inner}"></iframe>`,
  );
  const [frame] = page.mainFrame().childFrames();
  await expectWorking(frame);
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(/SecurityError/);
});

for (const extra of ["", "; require-trusted-types-for 'script'"]) {
  test(`a policy with wasm, and neither workers nor inline styles${extra}`, async ({ page }) => {
    await page.addInitScript(() => {
      window.violated = [];
      addEventListener("securitypolicyviolation", (event) =>
        window.violated.push(event.effectiveDirective),
      );
    });
    const others = `<nimlab-tree position="nim 1,2"></nimlab-tree><nimlab-board position="poset a<b"></nimlab-board>
      <nimlab-puzzle position="nim 1,2"></nimlab-puzzle><nimlab-table family="cram-row" length="9"></nimlab-table>`;
    const policy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'${extra}`;
    await openArticle(page, FIGURES + others, { [POLICY]: policy });
    await expectWorking(page);
    expect(page.workers()).toHaveLength(0);
    // The timer that ends this endless search can only fire between two slices.
    const ending = await page.evaluate(() =>
      nimlab.analyze("cram 9x9", { signal: AbortSignal.timeout(200) }).catch((error) => error.name),
    );
    expect(ending).toBe("AbortError");
    expect(await eventsOf(page, "nimlab-error")).toEqual([]);
    expect(await page.evaluate(() => window.violated.join())).not.toContain("style");
  });
}

test("a policy that forbids wasm", async ({ page }) => {
  const tags = ["game", "board", "tree", "value", "puzzle", "table"].map(
    (name) => `nimlab-${name}`,
  );
  const body = tags.map(
    (tag) => `<${tag} position="nim 1"><b slot="fallback">One match</b></${tag}>`,
  );
  await openArticle(page, body.join(""), { [POLICY]: "script-src 'self'" });
  for (const tag of tags) {
    await expect(page.locator(tag).getByRole("alert")).toContainText("'wasm-unsafe-eval'");
    await expect(page.locator(tag).getByText("One match")).toBeVisible();
  }
  expect(await eventsOf(page, "nimlab-error")).toHaveLength(tags.length);
  await expect(page.evaluate(() => nimlab.analyze("nim 1"))).rejects.toThrow("'wasm-unsafe-eval'");
});

test("loaded twice, after RequireJS, beside an element named nimlab", async ({ page }) => {
  const loader = `<script>window.define = Object.assign(() => { throw new Error("define was called"); }, { amd: {} });
    window.require = window.define;</script>`;
  await openArticle(
    page,
    `<h2 id="nimlab">Games</h2>${loader}<script src="/nimlab.js"></script>${FIGURES}`,
  );
  await expectWorking(page);
  await page.addScriptTag({ url: "/nimlab.js" });
  expect(await page.evaluate(async () => (await nimlab.analyze("cram 3x4")).grundy)).toBe(1);
  expect(page.workers()).toHaveLength(1);
});

test("a page that asks for no search starts no worker", async ({ page }) => {
  await openArticle(page, '<nimlab-board position="nim 1,2"></nimlab-board>');
  await expect(page.locator("nimlab-board svg")).toBeVisible();
  expect(await page.evaluate(() => nimlab.play("nim 1,2", "h2-1"))).toBe("nim 1,1");
  expect(await page.evaluate(() => window.seen.workers.length)).toBe(0);
});
