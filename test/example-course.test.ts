import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { copies } from "../src/index.ts";

const example = (path: string) => fileURLToPath(new URL(`../examples/course/${path}`, import.meta.url));

function handedIn(lab: string): [path: string, source: string][] {
  return Object.entries(unzipSync(readFileSync(example(`${lab}.zip`))))
    .filter(([path]) => path.endsWith(".py"))
    .map(([path, bytes]) => [path, strFromU8(bytes)]);
}

const samples = readdirSync(example("samples"), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".py"))
  .map((path) => [path, readFileSync(join(example("samples"), path), "utf8")]);

/** What each exercise must print, in this order, whatever the wording around it. */
const answers = {
  "caesar.py": /\b3\b.*meet me at the old bridge/s,
  "grades.py": /\b64\.0\b.*\bB\b/s,
  "primes.py": /\b25\b.*\b8\b/s,
  "word-count.py": /\b14\b.*\bthe\b/s,
  "brackets.py": /\b3\b.*\b4\b/s,
  "matrix.py": /\b14\W+32\b.*\b32\W+77\b/s,
  "run-length.py": /a3b1c4d2e1\b.*\baaabccccdde\b/s,
  "search.py": /\b3\W+7\W+19\W+23\W+42\W+56\W+71\W+88\b.*\b5\b/s,
  "anagrams.py": /^(?!.*(heron|wren)).*listen.{1,5}silent.{1,5}enlist.*stone.{1,5}notes.{1,5}tones/s,
  "change.py": /\b5\b.*\b201\b/s,
  "collatz.py": /\b97\b.*\b118\b/s,
  "merge-sort.py": /\b3\W+9\W+10\W+27\W+38\W+43\W+82\b/,
};

const RUN_EACH = `
import contextlib, io, json, sys
outputs = []
for path, source in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(compile(source, path, "exec"), {"__name__": "__main__"})
    outputs.append(output.getvalue())
json.dump(outputs, sys.stdout)
`;

test("every program of the example course prints the right answer", { tags: ["sandbox"] }, () => {
  const programs = [...["lab1", "lab2", "lab3"].flatMap(handedIn), ...samples];
  const input = JSON.stringify(programs);
  const outputs = JSON.parse(execFileSync("python3", ["-c", RUN_EACH], { input, encoding: "utf8" }));
  expect(outputs).toHaveLength(4 * (19 + 19 + 20 + 10));
  for (const [at, [path]] of programs.entries())
    expect.soft(outputs[at], path).toMatch(answers[basename(path)]);
});

test("no sample answer was handed in as it stands", () => {
  const work = handedIn("lab3").map(([, source]) => source);
  expect(samples.filter(([, sample]) => work.some((source) => source.includes(sample)))).toEqual([]);
});

test.each([
  ["lab1", []],
  ["lab2", []],
  ["lab3", [["Golden Plover", "Western Jackdaw"]]],
])("copies flags only what was planted in %s", async (lab, planted) => {
  const { pairs } = await copies({ inputs: [example(`${lab}.zip`)], starter: [example("starter")] });
  expect(pairs.filter(({ flagged }) => flagged).map(({ a, b }) => [a, b].sort())).toEqual(planted);
});
