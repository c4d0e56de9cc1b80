// Bundles the editor, and gathers the licence of each package that went into it.
import {readFileSync, writeFileSync} from "node:fs";
import {buildSync} from "esbuild";

const vendor = "../analyzer/app/static/vendor";
const built = buildSync({
  entryPoints: ["codemirror.js"], outdir: vendor, bundle: true, minify: true, format: "esm", metafile: true,
});
const homes = Object.keys(built.metafile.inputs).flatMap(file => file.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const licences = [...new Set(homes)].sort().map(home => {
  const {name, version} = JSON.parse(readFileSync(`${home}/package.json`));
  return `${name} ${version}\n\n${readFileSync(`${home}/LICENSE`, "utf8").trim()}\n`;
});
writeFileSync(`${vendor}/LICENCES.txt`, licences.join("\n----\n\n"));
