// WebKitGTK through WebDriver. It has no headless mode, so it gets a screen of its own from Xvfb.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const ENTER = "\uE007";

export async function launchWebKit(program: string) {
  const flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"];
  const screen = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  await once(screen, "spawn");
  const display = String(await once(screen.stdout, "data")).trim();
  const port = await freePort();
  // There is no graphics card, and no bus for assistive technology.
  const plain = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1", GDK_BACKEND: "x11" };
  const env = { ...process.env, ...plain, DISPLAY: `:${display}` };
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].map((child) => child.kill());

  let base = `http://127.0.0.1:${port}`;
  async function send(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", { width: 1280, height: 1000 });
  } catch (error) {
    stop();
    throw error;
  }

  const act = (type: string, actions: object[]) =>
    send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    open: (url: string) => send("/url", { url }),
    run: (script, ...args) =>
      send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (x: number, y: number) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    enter: (text: string) =>
      act(
        "key",
        [...text, ENTER].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
