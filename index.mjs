// If the file below is missing, npm installed nimlab without running its build, as npm 12 and
// --ignore-scripts do. Run `npm pack` in a clone of nimlab, and install the .tgz file that it writes.
export * from "./dist/if-missing-nimlab-was-not-built-see-its-README.mjs";
