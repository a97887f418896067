import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

test("a program written against the first release's types still compiles", () => {
  const flags = "--noEmit --strict --target es2022 --module nodenext --types node --skipLibCheck";
  const { status, stdout } = spawnSync(
    process.execPath,
    ["node_modules/typescript/bin/tsc", ...flags.split(" "), "tests/release/types.ts"],
    { cwd: new URL("../..", import.meta.url), encoding: "utf8" },
  );
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});
