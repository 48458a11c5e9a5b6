import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { loadWasm } from "../../../platform/threads/host.ts";
import { factsOf } from "../../../style/habits/facts.ts";
import { withSource } from "../../../syntax/source.ts";
import { evidenceFinder } from "./evidence.ts";
import { findingEvidenceSchema } from "./schema.ts";

async function fileOf(source, assignment = "lab2", name = "main.c", language = "c") {
  const submitted = { id: name, name, source, language };
  const facts = await withSource(submitted, loadWasm, factsOf);
  return { ...submitted, submitted, assignment, ownSource: source, starterLines: new Set(), facts };
}

const EARLIER = `#include <stdio.h>
int main(){
\tint contador=0,numero=0,maior=0,menor=0,resultado=0;
\twhile(scanf("%d",&numero)==1){
\t\tif(numero>maior){maior=numero;}
\t\tif(numero<menor){menor=numero;}
\t\tcontador=contador+1;
\t}
\tresultado=maior-menor;
\tprintf("%d",resultado);
}
`;
const FOREIGN = `#include <stdio.h>
#include <ctype.h>
static int widest(int first, int second) {
    return first > second ? first : second;
}
int main() {
    int count = 0, letter = 0, longest = 0;
    while ((letter = getchar()) != EOF) {
        // qsort(words) would be slower
        count = isalpha(letter) ? count + 1 : 0;
        longest = widest(count, longest);
    }
    printf("strtok(%d)", longest);
}
`;
const usual = (at) => `#include <stdio.h>
int main() {
    int valor = ${at}, total = 0;
    while (getchar() != EOF) {
        if (valor > total) total = total + valor;
    }
    printf("%d", ${at === 0 ? "isalpha(total)" : "total"});
}
`;

/** The student is Ana Wren. Of her 20 classmates, only Bruno Costa calls isalpha. */
async function evidenceOn(source, finding = {}, more = {}, name = "main.c") {
  const [earlier, now] = [await fileOf(EARLIER, "lab1"), await fileOf(source, "lab2", name)];
  const others = await Promise.all(
    range(20).map(async (at) => [at ? `s${at}` : "Bruno Costa", [await fileOf(usual(at))]]),
  );
  const classFiles = new Map([["Ana Wren", [earlier, now]], ...others]);
  const students = [...classFiles.keys()].map((name) => ({
    name,
    aliases: name === "s7" ? ["Imogen Quill"] : [],
  }));
  const found = await evidenceFinder(
    classFiles,
    loadWasm,
    students,
  )({
    finding: { kind: "style", assignment: "lab2", files: [name], scope: "files", ...finding },
    files: [now],
    known: [earlier],
    ...(typeof more === "function" ? more(now) : more),
  });
  return findingEvidenceSchema.parse(found);
}

describe("a finding on style", () => {
  test("lists what is new and rare, but not the student's own functions, comments or strings", async () => {
    const { rarities, classmates, questions } = await evidenceOn(FOREIGN);
    expect(classmates).toBe(20);
    expect(rarities.map(({ name, line, classmates }) => [name, line, classmates])).toEqual([
      ["ctype.h", 2, 0],
      ["the keyword static", 3, 0],
      ["the conditional operator", 4, 0],
      ["an assignment within a condition", 8, 0],
      ["isalpha", 10, 1],
    ]);
    expect(questions[0].question).toContain("`#include <ctype.h>`");
  });

  test("says that the names have turned English, apart from layout", async () => {
    const { wording, layout } = await evidenceOn(FOREIGN);
    expect(wording[0]).toEqual({
      name: "english-names",
      description: "names made of English words",
      before: { times: 0, chances: 5 },
      now: { times: 6, chances: 6 },
      examples: {
        before: ["contador", "numero", "maior", "menor"],
        now: ["widest", "first", "second", "count"],
      },
    });
    expect(layout.map(({ name }) => name)).toContain("tab-indent");
    expect(wording.map(({ name }) => name)).not.toContain("tab-indent");
  });

  test("shades a pasted function against the student, and their own lines for them", async () => {
    const { comparisons, shadedBy } = await evidenceOn(`${EARLIER}${FOREIGN}`);
    const shades = comparisons[0].own.lines.map(({ shade = 0 }) => shade);
    expect(shadedBy).toBe("own");
    expect(Math.min(...shades.slice(2, 7))).toBeGreaterThan(0);
    expect(Math.max(shades[17], shades[18], shades[21])).toBeLessThan(0);
    expect(comparisons[0].beside.assignment).toBe("lab1");
  });

  test("without layout, gives the same shades however the file is spaced", async () => {
    const shades = async (source) =>
      (await evidenceOn(source, { withoutLayout: true })).comparisons[0].own.lines.map(({ shade }) => shade);
    expect(await shades(FOREIGN.replaceAll(" = ", "=").replaceAll("    ", "\t"))).toEqual(
      await shades(FOREIGN),
    );
  });

  test("stays small for a huge file, and shows the stretch that it is about", async () => {
    const huge = range(5000)
      .map((at) => `int value${at} = ${at}; /* ${"long ".repeat(80)}*/`)
      .join("\n");
    const evidence = await evidenceOn(huge, { scope: "part", lines: [3000, 3020] });
    const numbers = evidence.comparisons[0].own.lines.map(({ number }) => number);
    expect([numbers[0], numbers.at(-1)]).toEqual([2998, 3022]);
    expect(JSON.stringify(await evidenceOn(huge)).length).toBeLessThan(100_000);
  });
});

test("with no history, a machine finding is set against the class and the sample", async () => {
  const sample = [await fileOf("x", "", "other.c"), await fileOf(FOREIGN, "", "answer.c")].map(
    ({ submitted }) => submitted,
  );
  const evidence = await evidenceOn(FOREIGN, { kind: "machine", scope: undefined }, { known: [], sample });
  expect(evidence).toMatchObject({ baseline: "class", shadedBy: "sample", layout: [] });
  expect(evidence.comparisons[0].beside.file).toBe("answer.c");
  expect(evidence.rarities.map(({ inSample }) => inSample)).toEqual(Array(5).fill(true));
});

describe("a copy", () => {
  const copied = async (source, role, name?) => {
    const other = (await fileOf(`// Author: Bruno "Zibbo" Costa\n${FOREIGN}`)).submitted;
    const match = { score: 1, threshold: 0.5, passages: [{ a: [6, 14], b: [7, 15] }], details: [] };
    const shared = ({ submitted }) => ({ shared: [{ own: submitted, other, owner: "Bruno Costa", match }] });
    return evidenceOn(source, { kind: "copy", scope: undefined, with: ["Bruno Costa"], role }, shared, name);
  };

  test("marks the passage in both files, and asks only about it", async () => {
    const { comparisons, questions, rarities } = await copied(FOREIGN, "receiver");
    const sharedIn = ({ lines }) => lines.flatMap(({ number, shared }) => (shared ? number : []));
    expect(sharedIn(comparisons[0].own)).toEqual(range(9).map((at) => 6 + at));
    expect(sharedIn(comparisons[0].beside)).toEqual(range(9).map((at) => 7 + at));
    expect(Math.min(...[...questions, ...rarities].map(({ line }) => line))).toBeGreaterThanOrEqual(6);
  });

  test("holds nothing against its likely writer", async () => {
    expect(await copied(FOREIGN, "writer")).toMatchObject({ rarities: [], wording: [], layout: [] });
  });

  test("prints no classmate's name, however it is written", () => {
    const names = fc.constantFrom("Bruno", "Costa", "Zibbo", "Imogen", "Quill");
    const cases = fc.constantFrom(
      (name) => name,
      (name) => name.toLowerCase(),
      (name) => name.toUpperCase(),
    );
    return fc.assert(
      fc.asyncProperty(
        names,
        cases,
        fc.constantFrom("@", "@_count", "count_@", "@2"),
        async (name, cased, form) => {
          const written = form.replace("@", cased(name));
          const source = FOREIGN.replaceAll("count", written)
            .replace("qsort", `from ${name}`)
            .replace("strtok", name);
          const { comparisons, questions, rarities, wording } = await copied(
            source,
            "receiver",
            `${written}.c`,
          );
          const { lines, file, printedFile = file } = comparisons[0].own;
          const printed = [printedFile, lines.map(({ text, printed = text }) => printed), wording];
          const quoted = [questions.map(({ question }) => question), rarities.map(({ name }) => name)];
          expect(JSON.stringify([printed, quoted])).not.toMatch(new RegExp(name, "i"));
          expect(JSON.stringify(printed)).toContain("longest = widest(");
        },
      ),
      { seed: 1, numRuns: 25 },
    );
  });
});
