// Installs the last commit in each documented way, into temporary folders, and uses it from there.
// With --quick, only this checkout's tarball is tried, as a dependency.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { attributeResultSchema } from "../src/attribution/operations/attribute.declaration.ts";
import { trainResultSchema } from "../src/attribution/operations/train.declaration.ts";
import { screenResultSchema } from "../src/courses/operations/screen.declaration.ts";

const LIBRARY_USER: string = `import { attribute, serve, train, type TrainResult } from "ductus";

const trained: TrainResult = await train({ corpus: ["known"], output: "library.ductus" });
const { results } = await attribute({ model: trained.output, inputs: ["questioned"] });
// @ts-expect-error Were the types lost, this would pass.
trained.authors satisfies string;

const server = await serve({ port: 0, nice: 0 });
const page = await fetch(server.url);
const answer = await fetch(server.url.replace("/?", "/api/corpora?wait=60&"), {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ name: "Birds", source: { example: "known" } }),
});
const { summary } = await answer.json();
await server.close();
if (!page.ok || summary?.authors !== trained.authors) throw new Error("The server lacks its app, examples or jobs.");
console.log(results.length);
`;

const WINDOWS: boolean = process.platform === "win32";
const authors: number = readdirSync("examples/known").length;
const questioned: number = readdirSync("examples/questioned").length;
const scratch: string = mkdtempSync(join(tmpdir(), "ductus-install-"));

// A user's shell has neither this checkout's tools nor the settings that `npm run` hands down about it.
const env: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^npm_(package_|lifecycle_|config_local_prefix)/.test(name))
    .map(([name, value]) => [name, /^path$/i.test(name) ? withoutPackageTools(value!) : value]),
);

function withoutPackageTools(path: string): string {
  return path
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter);
}

function run(cwd: string, program: string, ...args: string[]): string {
  // On Windows an installed command is a batch file, which only a shell starts.
  const shell = program.endsWith(".cmd");
  const word = (text: string): string => (shell ? `"${text}"` : text);
  return execFileSync(word(program), args.map(word), { cwd, env, shell, encoding: "utf8", stdio: "pipe" });
}

function npm(cwd: string, ...args: string[]): string {
  assert(process.env.npm_execpath, 'Start this with "npm run check:install".');
  return run(cwd, process.execPath, process.env.npm_execpath, ...args);
}

function folderWithExamples(name: string): string {
  const folder = join(scratch, name);
  cpSync("examples", folder, { recursive: true });
  return folder;
}

function checkCommand(folder: string, binFolder: string): void {
  const ductus = (...args: string[]): unknown =>
    JSON.parse(run(folder, join(binFolder, WINDOWS ? "ductus.cmd" : "ductus"), ...args, "--json"));
  assert.equal(trainResultSchema.parse(ductus("train", "known", "-o", "model.ductus")).authors, authors);
  const { results } = attributeResultSchema.parse(ductus("attribute", "model.ductus", "questioned"));
  assert.equal(results.length, questioned);
  assert(results.some(({ verdict }) => verdict === "attributed"));
  const labs = ["course/lab1.zip", "course/lab2.zip", "course/lab3.zip"];
  const { students } = screenResultSchema.parse(
    ductus(
      "screen",
      ...labs,
      "--starter",
      "course/starter",
      "--machine",
      "course/samples",
      "--html",
      "report.html",
    ),
  );
  assert.equal(students.filter(({ verdict }) => verdict === "review").length, 4);
}

function checkLibrary(folder: string): void {
  writeFileSync(join(folder, "use.ts"), LIBRARY_USER);
  const tsc = resolve("node_modules/@typescript/native/bin/tsc");
  run(folder, process.execPath, tsc, "--strict", "--module", "nodenext", "--target", "es2023", "use.ts");
  assert.equal(Number(run(folder, process.execPath, "use.js")), questioned);
}

function checkGlobal(name: string, ...source: string[]): void {
  const folder = folderWithExamples(name);
  const prefix = join(folder, "prefix");
  mkdirSync(join(prefix, "lib"), { recursive: true });
  npm(folder, "install", "-g", "--prefix", prefix, ...source);
  checkCommand(folder, WINDOWS ? prefix : join(prefix, "bin"));
  console.log(`ok  ${name}: the command`);
}

function checkDependency(name: string, source: string): void {
  const folder = folderWithExamples(name);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  npm(folder, "install", source);
  checkCommand(folder, join(folder, "node_modules", ".bin"));
  checkLibrary(folder);
  console.log(`ok  ${name}: the command, the library and its types`);
}

function packed(folder: string): string {
  npm(folder, "pack", "--pack-destination", scratch);
  return join(scratch, readdirSync(scratch).find((name) => name.endsWith(".tgz"))!);
}

function checkEveryWay(): void {
  const clone = join(scratch, "clone");
  run(".", "git", "clone", "--quiet", ".", clone);
  const tarball = packed(clone);
  const url = `git+${pathToFileURL(clone).href}`;
  checkGlobal("global-from-tarball", tarball);
  checkDependency("dependency-from-tarball", tarball);
  checkGlobal("global-from-git", "--install-links", url);
  checkDependency("dependency-from-git", url);
}

try {
  if (process.argv.includes("--quick")) checkDependency("dependency-from-tarball", packed("."));
  else checkEveryWay();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
