import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { build } from "esbuild";
import { sortingStyle } from "../src/pages/sorting.ts";
import { commonStyle } from "../src/pages/style.ts";
import { copyLicences } from "./licences.ts";

const OUT: string = "dist/web";
const ENTRIES: readonly string[] = ["main.tsx", "styles/app.css"];

/** Builds dist/web/: the page, its bundles and their licences. */
export async function compileWeb(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const { metafile } = await build({
    metafile: true,
    entryPoints: ENTRIES.map((entry) => `web/${entry}`),
    outdir: `${OUT}/assets`,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["chrome120", "firefox121", "safari17"],
    alias: { linkedom: "./web/views/linkedom.ts" },
    banner: { css: commonStyle + sortingStyle },
  });
  let page = readFileSync("web/index.html", "utf8");
  for (const [output, { entryPoint }] of Object.entries(metafile.outputs)) {
    const entry = ENTRIES.find((each) => entryPoint === `web/${each}`);
    if (entry) page = page.replace(`"${entry}"`, `"${relative(OUT, output).replaceAll(sep, "/")}"`);
  }
  writeFileSync(`${OUT}/index.html`, page);
  copyFileSync("web/icon.svg", `${OUT}/icon.svg`);
  copyLicences(metafile, `${OUT}/licences`);
}
