// Finds the browsers that the tests and the benchmark drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that CHROMIUM names, else a Chromium or Chrome in a usual place. */
export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return find(process.env.CHROMIUM, names, [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
  ]);
}

/** The program that FIREFOX names, else a Firefox in a usual place. */
export function findFirefox() {
  return find(
    process.env.FIREFOX,
    ["firefox-esr", "firefox"],
    [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:/Program Files/Mozilla Firefox/firefox.exe",
    ],
  );
}

/** WebKitGTK's WebDriver: the program that WEBKIT_DRIVER names, else the one on the path. */
export function findWebKitDriver() {
  return find(process.env.WEBKIT_DRIVER, ["WebKitWebDriver"], []);
}

/** Tests need neither a graphics card nor any service on the network. */
export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-sync"];

function find(setting, names, places) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = (name) => folders.map((folder) => join(folder, name));
  const candidates = setting
    ? [setting, ...onPath(setting)]
    : [...names.flatMap(onPath), ...places];
  return candidates.find((file) => existsSync(file));
}
