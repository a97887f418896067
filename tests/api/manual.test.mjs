// Runs the examples of the README and docs/api.md. A comment after a line is what that line prints.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../..", import.meta.url);

for (const page of ["README.md", "docs/api.md"]) {
  const text = readFileSync(new URL(page, root), "utf8");
  const examples = [...text.replaceAll("\r\n", "\n").matchAll(/```js\n(.*?)```/gs)];
  test(`${page} has examples`, () => assert.ok(examples.length));
  examples.forEach(([, code], index) => {
    test(`example ${index + 1} of ${page} prints what it says`, () => {
      const expected = [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
      // From the project's root, Node resolves "nimlab" through the package's own exports.
      const options = { cwd: root, encoding: "utf8", timeout: 60_000 };
      const output = execFileSync(process.execPath, ["--input-type=module", "-e", code], options);
      assert.deepEqual(output.trimEnd().split("\n"), expected);
    });
  });
}
