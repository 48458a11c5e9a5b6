// Screens the example course, then trains on the example corpus and attributes files, showing each command.

import { spawnSync } from "node:child_process";

const MODEL: string = "demo.ductus";
const REPORT: string = "report.html";
const LABS: string[] = ["lab1", "lab2", "lab3"].map((lab) => `examples/course/${lab}.zip`);

function ductus(...args: string[]): void {
  console.log(`\n$ ductus ${args.join(" ")}`);
  const { status } = spawnSync(process.execPath, ["dist/cli/main.js", ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

ductus(
  "screen",
  ...LABS,
  "--starter",
  "examples/course/starter",
  "--machine",
  "examples/course/samples",
  "--html",
  REPORT,
);
ductus("train", "examples/known", "-o", MODEL);
ductus("attribute", MODEL, "examples/questioned");
console.log(
  `\nOpen ${REPORT} to see the screening. The files are synthetic; examples/README.md has the true answers.`,
);
