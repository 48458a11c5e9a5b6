// Dolos and JPlag, each with its defaults and one task at a time. They need npm, Maven, and Java 21 on the PATH.

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import type { Document } from "../src/core/document.ts";
import { indicesByValue, pick } from "../src/core/lists.ts";
import type { Corpora } from "./corpora.ts";
import { timed } from "./measure.ts";

export interface ScoredPair {
  readonly a: string;
  readonly b: string;
  readonly score: number;
}

export interface Detection {
  readonly pairs: readonly ScoredPair[];
  readonly seconds: number;
}

const INSTALLED: string = "bench/.peers";
const SOURCES: string = "bench/peers/copies";

function writeTasks(corpora: Corpora, name: string, records: readonly Document[]): string[] {
  return [...indicesByValue(records.map(({ task }) => task))].map(([task, positions]) => {
    const folder = corpora.scratchPath(join(name, task!));
    mkdirSync(folder, { recursive: true });
    for (const { id, language, source } of pick(records, positions))
      writeFileSync(join(folder, `${id}.${language}`), source);
    return folder;
  });
}

function detection({ output, seconds }: { output: string; seconds: number }): Detection {
  const rows = output.split("\n").map((line) => line.split("\t"));
  const pairs = rows
    .filter(({ length }) => length === 3)
    .map(([a, b, score]) => ({ a: parse(a!).name, b: parse(b!).name, score: Number(score) }));
  return { pairs, seconds };
}

export function dolos(corpora: Corpora, name: string, records: readonly Document[]): Detection {
  if (!existsSync(`${INSTALLED}/node_modules`))
    timed("npm", ["install", "--prefix", INSTALLED, "@dodona/dolos-lib@3.5.1"]);
  copyFileSync(`${SOURCES}/dolos.mjs`, `${INSTALLED}/dolos.mjs`);
  const folders = writeTasks(corpora, name, records);
  return detection(
    timed(process.execPath, ["--max-old-space-size=12000", `${INSTALLED}/dolos.mjs`, ...folders]),
  );
}

export function jplag(corpora: Corpora, name: string, records: readonly Document[]): Detection {
  const jars = resolve(INSTALLED, "jars");
  if (!existsSync(jars))
    timed("mvn", [
      "-q",
      "-f",
      `${SOURCES}/pom.xml`,
      "dependency:copy-dependencies",
      `-DoutputDirectory=${jars}`,
    ]);
  timed("javac", ["-cp", `${jars}/*`, "-d", jars, `${SOURCES}/Peer.java`]);
  const folders = writeTasks(corpora, name, records);
  return detection(timed("java", ["-cp", `${jars}:${jars}/*`, "Peer", records[0]!.language, ...folders]));
}
