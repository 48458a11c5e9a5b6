import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { InputError } from "../../core/errors.ts";
import { indicesByValue } from "../../core/lists.ts";
import type { FileTree } from "../../platform/intake/finding.ts";
import { isArchive, withoutFormatEnding } from "../../platform/intake/tree/format.ts";
import { type GivenPath, inspectPaths } from "../../platform/intake/tree/given.ts";
import { isDolosTable } from "./layouts/dolos.ts";

const ONCE: string = "Give each assignment's export once.";

/** Checks every path before any is read. */
export function inspectExports(paths: readonly string[]): GivenPath[] {
  const given = inspectPaths(paths);
  const real = given.map(({ path }) => realpathSync(path) + sep);
  for (const [index, { path, stats }] of given.entries()) {
    if (!stats.isDirectory() && !isArchive(path)) {
      const wayOut = isDolosTable(basename(path))
        ? "Give the folder that holds it."
        : "Give the zip, tar.gz or folder that holds one assignment's submissions; a roster goes after --roster.";
      throw new InputError(`${path} is a single file, not an export.\n${wayOut}`);
    }
    const outer = real.findIndex((other, position) => position !== index && real[index]!.startsWith(other));
    if (outer < 0) continue;
    const cause = real[outer] === real[index] ? "is given twice" : `lies inside ${given[outer]!.path}`;
    throw new InputError(`${path} ${cause}.\n${ONCE}`);
  }
  return given;
}

/** A second download of one export would make every student agree with themselves. */
export function refuseCopies(trees: readonly FileTree[]): void {
  for (const [first, second] of indicesByValue(trees.map(fingerprint)).values()) {
    if (second === undefined) continue;
    throw new InputError(
      `${trees[first!]!.path} and ${trees[second]!.path} are the same export, given twice.\n${ONCE}`,
    );
  }
}

function fingerprint({ path, findings }: FileTree): string {
  const hash = createHash("sha256");
  const files = findings.filter((found) => "source" in found);
  for (const { segments, source } of files) hash.update(`${segments.join("/")}\0${source}\0`);
  return files.length === 0 ? path : hash.digest("hex");
}

/** Each export's name, with as many of its folders as tell it from the others. */
export function assignmentNames(paths: readonly string[]): string[] {
  const routes = paths.map((path) => resolve(path).normalize().split(sep));
  const ending = (route: readonly string[], length: number): string =>
    withoutFormatEnding(route.slice(-length).join("/"));
  return routes.map((route) => {
    for (let length = 1; length <= route.length; length++) {
      const name = ending(route, length);
      if (routes.every((other) => other === route || ending(other, length) !== name)) return name;
    }
    // Only the extension differs, as with lab1.zip and lab1.
    return route.at(-1)!;
  });
}
