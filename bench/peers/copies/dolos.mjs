// Runs Dolos with its defaults on each folder given, and prints each pair of files with its score.
// It is copied beside Dolos's package before it runs.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { Dolos } from "@dodona/dolos-lib";

for (const folder of process.argv.slice(2)) {
  const report = await new Dolos().analyzePaths(readdirSync(folder).map((name) => join(folder, name)));
  for (const { leftFile, rightFile, similarity } of report.allPairs())
    console.log([basename(leftFile.path), basename(rightFile.path), similarity].join("\t"));
}
