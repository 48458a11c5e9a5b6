// Holds the imports of src/ to the order in layers.ts, and those of web/ to what a browser can run.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { IConfiguration, IForbiddenRuleType } from "dependency-cruiser";
import { layers, NEEDS_NODE } from "./layers.ts";

const CRUISER: string = "node_modules/dependency-cruiser/bin/dependency-cruise.mjs";
const TEST_CODE: string = "\\.(test|fixture)\\.ts$";
const folders: string[] = layers.flat();

function within(names: readonly string[]): string {
  return `^src/(${names.join("|")})/`;
}

const rules: IForbiddenRuleType[] = [
  ...layers.flatMap((peers, row) =>
    peers.map((folder) => ({
      name: `${folder}-imports-only-from-above`,
      from: { path: within([folder]) },
      to: { path: "^src/", pathNot: within([...layers.slice(0, row).flat(), folder]) },
    })),
  ),
  {
    name: "logic-uses-no-node",
    from: { path: "^src/", pathNot: NEEDS_NODE },
    to: { dependencyTypes: ["core"] },
  },
  { name: "logic-does-no-io", from: { path: "^src/", pathNot: NEEDS_NODE }, to: { path: NEEDS_NODE } },
  {
    name: "web-runs-only-what-a-browser-can",
    from: { path: "^web/" },
    to: { path: [NEEDS_NODE, "^(scripts|bench|test)/"], dependencyTypesNot: ["type-only"] },
  },
  { name: "no-node-in-web", from: { path: "^web/" }, to: { dependencyTypes: ["core"] } },
  // An operation's code takes its types from the declaration, which loads that code late. No other cycle may exist.
  { name: "no-cycles", from: {}, to: { circular: true, viaOnly: { pathNot: "\\.declaration\\.ts$" } } },
  {
    name: "declaration-loads-its-code-late",
    from: { path: "\\.declaration\\.ts$" },
    to: { circular: true, viaOnly: { dependencyTypesNot: ["dynamic-import"] } },
  },
  // An import that is not resolved would slip past every other rule.
  { name: "no-unresolved", from: {}, to: { couldNotResolve: true } },
  {
    name: "folder-is-listed-in-layers",
    from: { path: "^src/", pathNot: [within(folders), "^src/index\\.ts$"] },
    to: {},
  },
];

const configuration: IConfiguration = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // TypeScript 7, which compiles ductus, has no API. Version 6 is installed beside it for this alone.
    parser: "tsc",
    tsPreCompilationDeps: true,
    exclude: TEST_CODE,
    doNotFollow: "node_modules",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};

const scratch: string = mkdtempSync(join(tmpdir(), "ductus-imports-"));
const file: string = join(scratch, "rules.json");
writeFileSync(file, JSON.stringify(configuration));
const { status } = spawnSync(process.execPath, [CRUISER, "--config", file, "src", "web"], {
  stdio: "inherit",
});
rmSync(scratch, { recursive: true });
process.exitCode = status === 0 ? 0 : 1;
