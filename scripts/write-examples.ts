// Rewrites examples/ from the synthetic generator. The same code always gives the same files.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { wordList } from "../src/syntax/language.ts";
import { writeExport } from "../test/exports.fixture.ts";
import { syntheticCorpus } from "../test/synthetic/corpus.fixture.ts";
import { syntheticGroups } from "../test/synthetic/groups.fixture.ts";
import { type Commission, renderTask } from "../test/synthetic/render.fixture.ts";
import { courseNotes, exampleLabs, looseFiles } from "./example-course/course.ts";

const authors: string[] = wordList(`
  avocet bittern curlew dunlin egret fulmar godwit heron ibis jackdaw
  lapwing merlin nuthatch osprey plover quail redshank siskin teal wren
`);
const byKnownAuthors: Commission[] = [
  { author: "bittern", task: "collatz" },
  { author: "egret", task: "change" },
  { author: "heron", task: "anagrams" },
];
const byStranger: Commission = { author: "kestrel", task: "merge-sort" };

function write(path: string, text: string): void {
  mkdirSync(dirname(`examples/${path}`), { recursive: true });
  writeFileSync(`examples/${path}`, text);
}

for (const folder of ["course", "known", "questioned"])
  rmSync(`examples/${folder}`, { recursive: true, force: true });
for (const { id, source } of syntheticCorpus({ authors, tasks: 8 })) write(`known/${id}`, source);
for (const each of [...byKnownAuthors, byStranger]) write(`questioned/${each.task}.py`, renderTask(each));
write("questioned/hello.py", 'print("Hello, world")\n');
write(
  "groups.jsonl",
  syntheticGroups({ authors: 24, files: 3 })
    .map((record) => `${JSON.stringify(record)}\n`)
    .join(""),
);

for (const lab of await exampleLabs()) writeExport(`examples/course/${lab.name}.zip`, "moodle", lab);
for (const [path, text] of Object.entries(looseFiles())) write(`course/${path}`, text);

const answers: string = byKnownAuthors.map(({ author, task }) => `\`${task}.py\` is by ${author}`).join(", ");
write(
  "README.md",
  `These files are synthetic: \`npm run examples\` writes them from generated habits, so they show how ductus is used, not how accurate it is.

${courseNotes}

\`known/\` holds eight Python exercises by each of twenty invented authors; \`questioned/\` holds other exercises.
The true answers: ${answers}, \`${byStranger.task}.py\` is by a stranger, and \`hello.py\` is too short to judge.

\`groups.jsonl\` holds three exercises by each of 48 invented students, with the attributes \`year\` and \`campus\`.
The true answer: most third-years space their operators and guard their entry point, and most first-years do not. \`campus\` is random.
`,
);
