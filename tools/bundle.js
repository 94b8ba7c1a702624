// Builds browser/bundle from browser/assets. With --check, it only says whether that is current.
// The result is committed, so that installing letterloom needs no Node.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const SCRIPT = fileURLToPath(import.meta.url);
const ASSETS = join(SCRIPT, "../../src/letterloom/browser/assets");
const BUNDLE = join(ASSETS, "../bundle");

const OPTIONS = {
  absWorkingDir: ASSETS,
  outdir: BUNDLE,
  outbase: ASSETS,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome108", "firefox114", "safari16.4"],
  write: false,
};

/** Python writes a site's catalogues, in its own language, beside the bundle's scripts. */
const catalogueBeside = {
  name: "catalogue",
  setup: ({ onResolve }) =>
    onResolve({ filter: /catalogue\.js$/ }, ({ path, resolveDir }) => ({
      path: `./${relative(ASSETS, join(resolveDir, path)).replaceAll("\\", "/")}`,
      external: true,
    })),
};

/** A single page carries them among its files. */
const catalogueCarried = {
  name: "catalogue",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /catalogue\.js$/ }, () => ({ path: "catalogue", namespace: "carried" }));
    onLoad({ filter: /./, namespace: "carried" }, () => ({
      contents:
        'import { carried } from "./shared/files.js"; export default JSON.parse(carried().catalogue);',
      resolveDir: ASSETS,
    }));
  },
};

const BUILDS = [
  { entryPoints: ["main.js"], format: "esm", splitting: true, plugins: [catalogueBeside] },
  { entryPoints: { embed: "embed/main.js" }, format: "esm", plugins: [catalogueBeside] },
  { entryPoints: ["solver/worker.js", "maker/worker.js"] },
  {
    entryPoints: { "single/app": "main.js", "single/puzzles": "single/main.js" },
    plugins: [catalogueCarried],
  },
  { entryPoints: { site: "site.css", embed: "embed/frame.css" } },
];

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /\.\w+$/.test(name))
    .sort();

/** tests/browser/conftest.py works this out too, to refuse a stale bundle without Node. */
function digestOfSources() {
  const hash = createHash("sha256").update(readFileSync(SCRIPT));
  for (const name of filesIn(ASSETS).filter((name) => /\.(js|css)$/.test(name)))
    hash.update(readFileSync(join(ASSETS, name)));
  return hash.digest("hex");
}

const results = await Promise.all(BUILDS.map((one) => build({ ...OPTIONS, ...one })));
if (results.some(({ warnings }) => warnings.length)) process.exit(1);
const built = new Map(results.flatMap((one) => one.outputFiles).map((one) => [one.path, one.text]));
built.set(join(BUNDLE, "sources.sha256"), `${digestOfSources()}\n`);

if (process.argv.includes("--check")) {
  const found = filesIn(BUNDLE).map((name) => join(BUNDLE, name));
  const isRight = (path) => built.get(path) === readFileSync(path, "utf8");
  if (found.length !== built.size || !found.every(isRight)) {
    console.error("src/letterloom/browser/bundle is out of date. Run `make bundle`.");
    process.exit(1);
  }
} else {
  rmSync(BUNDLE, { recursive: true, force: true });
  for (const [path, text] of built) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
