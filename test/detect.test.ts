import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { detectResultSchema } from "../src/attribution/operations/detect.declaration.ts";
import { range, sum } from "../src/core/lists.ts";
import { audit, detect } from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { loadDetector } from "../src/platform/operation/detector.ts";
import { Run } from "../src/platform/operation/run.ts";
import { context } from "../src/platform/threads/context.fixture.ts";
import { referenceOf } from "../src/style/detection/detection.ts";
import { scoreForDetection } from "../src/style/detection/scoring.ts";
import { judgeSubmissions } from "../src/style/detection/submissions.ts";
import { MARKUP } from "./browser.fixture.ts";
import { ductus, evaluate, expectRefusal, train } from "./command.fixture.ts";
import { machineWork, peopleWork } from "./synthetic/machines.fixture.ts";

const corpus = [...peopleWork("taught", 60), ...machineWork("made", 60)];
const human = peopleWork("earlier", 100);
const [people, machines] = [peopleWork("now", 50), machineWork("asked", 20)];
const changed = (documents, change) => documents.map((each) => ({ ...each, source: change(each.source) }));
const withSpaces = (source) => source.replaceAll("\t", "    ");
const withTabs = (source) => source.replace(/^ +/gm, (indent) => "\t".repeat(Math.ceil(indent.length / 2)));
const count = (results, verdict) => results.filter((each) => each.verdict === verdict).length;
let model: string;

async function trained(documents) {
  enter({ "c.jsonl": jsonLines(documents) });
  await train("c.jsonl", "-o", "m.ductus", "--threads", "1");
  return resolve("m.ductus");
}

function run(inputs, known = human, options = {}) {
  enter({ "in.jsonl": jsonLines(inputs), "human.jsonl": jsonLines(known) });
  return detect({
    model,
    inputs: ["in.jsonl"],
    human: known.length ? ["human.jsonl"] : [],
    threads: 1,
    ...options,
  });
}

beforeAll(async () => {
  model = await trained(
    corpus.map((each, at) => (at % 2 ? { ...each, author: each.author.toUpperCase() } : each)),
  );
});

test("marks machines, names their generator and shows the lines that weigh most", async () => {
  const result = await run([...machines, ...people]);
  const { results, expectedFalseAlarms, generators } = detectResultSchema.parse(result);
  expect(count(results.slice(0, 20), "machine")).toBeGreaterThan(17);
  expect(count(results.slice(20), "not-flagged")).toBeGreaterThan(44);
  const marked = results.find(({ verdict }) => verdict === "machine");
  expect(marked.generator).toEqual({ name: "finch", accuracy: generators.accuracy });
  expect(marked.lines.toSorted((a, b) => b.weight - a.weight)[0].text).toMatch(/^# (Step|Finally)/);
  expect(expectedFalseAlarms).toBeCloseTo((70 - count(results, "not-enough-evidence")) / 101);
});

test("the lines' weights add up to the score, less the intercept", async () => {
  const detector = await loadDetector(new Run({}), model);
  const [{ score, detail }, empty] = await scoreForDetection(
    detector,
    [machines[0], { source: "", language: "python" }],
    context,
    999,
  );
  expect(sum(detail.lines.map(({ weight }) => weight))).toBeCloseTo(score - empty.score, 4);
});

const [machine] = machines;
test.each([
  ["no known-human work", machine, [], /with --human/],
  ["too little", machine, human.slice(0, 48), /48 files, where 2% .* 49 people/],
  [
    "copies",
    machine,
    human.map((each, at) => ({ ...each, source: human[at % 9].source + " ".repeat(at) })),
    /9 files/,
  ],
  [
    "few authors",
    machine,
    human.map((each, at) => ({ ...each, author: `p${at % 5}` })),
    /100 files by 5 people/,
  ],
  ["the training files as known work", machine, corpus, /too little.*120 more could not be used/],
  [
    "known work in another language",
    machine,
    human.map((each) => ({ ...each, language: "ruby" })),
    /another language/,
  ],
  ["known work of another kind", { ...machine, prose: "My report." }, human, /another kind/],
  [
    "a language that the model lacks",
    { ...machine, language: "ruby" },
    human.map((each) => ({ ...each, language: "ruby" })),
    /too few ruby files/,
  ],
  ["an input among the known work", changed([human[0]], withTabs)[0], human, /among the --human files/],
  ["an input that was trained on", corpus.at(-1), human, /trained on the same text/],
  ["a short input", { ...machine, source: "# Step 1: Read the input values" }, human, /too short/],
  [
    "a much longer input",
    { ...people[0], source: people.map(({ source }) => source).join("") },
    human,
    /much longer/,
  ],
  ["a much shorter input", { ...people[0], source: "x = [1, 2, 3, 4]\n".repeat(2) }, human, /much shorter/],
])("gives no verdict with %s", async (_, input, known, reason) => {
  expect((await run([input], known)).results).toEqual([
    {
      id: input.id,
      verdict: "not-enough-evidence",
      score: expect.any(Number),
      reason: expect.stringMatching(reason),
    },
  ]);
});

test("known work may be loose files, or a folder for each person", async () => {
  const peopleIn = async (pathOf) => {
    enter({
      "in.py": machine.source,
      ...Object.fromEntries(human.map((each, at) => [pathOf(at), each.source])),
    });
    return (await detect({ model, inputs: ["in.py"], human: ["h"], threads: 1 })).settings[0].people;
  };
  expect(await peopleIn((at) => `h/${at}.py`)).toBe(100);
  expect(await peopleIn((at) => `h/exams/${at}.py`)).toBe(100);
  expect(await peopleIn((at) => `h/bird${at % 50}/${at}.py`)).toBe(50);
});

test("no change of whitespace moves a score or a verdict", async () => {
  const inputs = [...machines.slice(0, 5), ...people.slice(0, 5)];
  const outcomes = async (change) =>
    (await run(changed(inputs, change))).results.map(({ score, verdict }) => [score, verdict]);
  const before = await outcomes((source) => source);
  expect(await outcomes(withSpaces)).toEqual(before);
  expect(await outcomes((source) => withTabs(source).trimEnd().replaceAll("\n", " \r\n"))).toEqual(before);
});

/** Every line is drawn alike, so files differ in nothing but their length. */
function filler(group, lines) {
  return peopleWork(group, 100).map((each, at) => ({
    ...each,
    source: range(lines(at))
      .map((line) => `v${(at * 31 + line * 17 + lines(at)) % 97} = f(${(at + line * line) % 53})`)
      .concat(`# ${each.id.length * at}`)
      .join("\n"),
  }));
}
const asMachines = (documents) => documents.map((each) => ({ ...each, author: "machine" }));
const [left, right] = [peopleWork("left-a", 100), peopleWork("left-b", 100)].map((side, odd) =>
  side.map((each, at) => ({
    ...each,
    source: each.source.replace(/run = .*/, `run = ${(at * 2 + odd) * 7919}`),
  })),
);

describe.each([
  [
    "tabs",
    [...changed(left, withTabs), ...asMachines(changed(right, withSpaces))],
    changed(people, withSpaces),
    changed(human, withTabs),
  ],
  [
    "line-endings",
    [...changed(left, (source) => source.replaceAll("\n", "\r\n")), ...asMachines(right)],
    people,
    human,
  ],
  [
    "length",
    [...filler("short", (at) => 5 + (at % 20)), ...asMachines(filler("long", (at) => 25 + (at % 40)))],
    filler("asked-now", (at) => 25 + (at % 9)),
    filler("known", (at) => 6 + (at % 21)),
  ],
])("where only %s tells the training files apart", (kind, documents, inputs, known) => {
  test("audit reports it", async () => {
    enter({ "c.jsonl": jsonLines(documents) });
    const { findings } = await audit({ corpus: ["c.jsonl"] });
    expect(findings.find((finding) => finding.kind === kind)).toMatchObject({
      severity: "high",
      leak: { accuracy: expect.closeTo(1, 1), chance: 0.5 },
    });
  });

  test("detect says that it cannot separate", async () => {
    const { results, settings } = await run(inputs, known, { model: await trained(documents) });
    expect(count(results, "not-enough-evidence")).toBe(inputs.length);
    expect(settings[0].separation).toBe("none");
  });
});

test("plain evaluate measures the detector", async () => {
  enter({ "c.jsonl": jsonLines(corpus) });
  const { method, macroF1 } = await evaluate("c.jsonl", "--folds", "2", "--threads", "1");
  expect([method, macroF1 > 0.95]).toEqual(["detector", true]);
});

test("the command says how many false alarms to expect, and its page keeps users' text as text", async () => {
  enter({ "in.jsonl": jsonLines([{ ...machine, id: MARKUP }]), "human.jsonl": jsonLines(human) });
  const { stdout } = await ductus("detect", model, "in.jsonl", "--human", "human.jsonl", "--html", "r.html");
  expect(stdout).toMatch(/resembles machine output[\s\S]*line 1 +# Step 1[\s\S]*expect about 0.01/);
  expect(readFileSync("r.html", "utf8")).toMatch(/False alarms are to be expected/);
  expect(readFileSync("r.html", "utf8")).not.toContain(MARKUP);
});

const stored = (name) => fileURLToPath(new URL(`models/${name}`, import.meta.url));

test("a detector serves only detect, and detect takes only a detector", async () => {
  enter({ "in.py": machine.source });
  expectRefusal(await ductus("attribute", model, "in.py"), /is a detector/);
  expectRefusal(await ductus("detect", stored("format-1.ductus"), "in.py"), /not a detector/);
  expectRefusal(await ductus("detect", model, "in.py", "--false-alarm-rate", "2"), /not a share/);
});

test("whole submissions are judged in their order", async () => {
  const detector = await loadDetector(new Run({}), model);
  const reference = await referenceOf(detector, human, context);
  const judged = await judgeSubmissions(
    detector,
    reference,
    [machines.slice(0, 3), [], people.slice(0, 4)],
    0.02,
    context,
  );
  expect(judged.map(({ verdict }) => verdict)).toEqual(["machine", "not-enough-evidence", "not-flagged"]);
});

test("evaluate takes Human and human for one side", async () => {
  const spelled = [
    ...left.map((each, at) => ({ ...each, author: at % 2 ? "Human" : "human" })),
    ...asMachines(right),
  ];
  enter({ "c.jsonl": jsonLines(spelled) });
  expect((await evaluate("c.jsonl", "--folds", "2")).authors).toBe(2);
});
