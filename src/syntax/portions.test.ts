import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadWasm } from "../platform/threads/host.ts";
import { factsOf } from "../style/habits/facts.ts";
import { hasProse, plainProse, portionsOf, wholeText } from "./portions.ts";
import { withSource } from "./source.ts";

function parted(language, source, prose?) {
  const portions = portionsOf({ source, language, prose });
  return [portions.code.text, portions.prose.text];
}

test.each([
  ["markdown", "A\n~~~c\nx\n~~~\nB", "x\n", "A\n```\nB"],
  ["markdown", "A\n\n    x\n\nB", "x\n", "A\n\n```\n\nB"],
  ["markdown", "- A\n\n    B\n", "", "- A\n\n    B\n"],
  ["markdown", "> ```\n> x\n> ```\n", "x\n", "```\n"],
  ["markdown", "A\n```\nx", "x\n", "A\n```"],
  ["markdown", "<pre>\na &lt; b\n\nc</pre>\nA `d`", "a < b\n\nc\n", "```\nA `d`"],
  ["markdown", "\uFEFF---\r\nauthor: Wren\r\n---\r\nA", "", "A"],
  ["markdown", '+++\nauthor = "Wren"\n+++\nA', "", "A"],
  ["markdown", "---\nA rule came first.\n---\n", "", "---\nA rule came first.\n---\n"],
  [
    "html",
    "<title>Wren</title><p>A &amp; <code>b</code><PRE><b>x</b><br>y</PRE>",
    "x\ny\n",
    "<p>A & <code>b</code>```",
  ],
  ["html", "<code>x\ny</code><!-- Wren -->", "x\ny\n", "```"],
  ["prose", "A\n\n    B\n", "", "A\n\n    B\n"],
  ["python", "# A\n```\n", "# A\n```\n", ""],
])("%s: %j", (language, source, code, prose) => {
  expect(parted(language, source)).toEqual([code, prose]);
});

test("a page that is a program stays code", () => {
  const source = `<h1>Snake</h1><script>${"move(snake);\n".repeat(20)}</script>`;
  expect(parted("html", source)).toEqual([source, ""]);
  expect(hasProse({ source, language: "html" })).toBe(false);
  expect(hasProse({ source: "<p>Snakes move.</p>", language: "html" })).toBe(true);
});

test("code quoted in a report is not counted again", () => {
  expect(parted("python", "x = 1\n", "See:\n```\nx = 1\n```\n")).toEqual(["x = 1\n", "See:\n```\n"]);
});

test("plain prose has no markup", () => {
  const source = "# A\n\n*B* [c](http://d) `e` <b>f</b> &amp;\n\n```\nx\n```\n- G";
  expect(plainProse({ source, language: "markdown" })).toBe("A\n\nB c e f &\n\nG");
});

test("every letter of a portion is located at itself, and at most once", () => {
  const marks = [
    "\n",
    "\r\n",
    "\n\n",
    "```",
    "    ",
    "\t",
    "> ",
    "- ",
    "<pre>",
    "</pre>",
    "<code>",
    "&lt;",
    "---",
    "X",
    "Y",
    "Z",
  ];
  const text = fc
    .array(fc.constantFrom(...marks), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));
  const language = fc.constantFrom("markdown", "html", "prose", "c");
  fc.assert(
    fc.property(fc.record({ source: text, prose: text, language }), (document) => {
      const places = Object.values(portionsOf(document)).flatMap(({ text, locate }) =>
        [...text.matchAll(/[XYZ]/g)].map(({ 0: letter, index }) => {
          expect(wholeText(document)[locate(index)]).toBe(letter);
          return locate(index);
        }),
      );
      expect(new Set(places).size).toBe(places.length);
    }),
    { numRuns: 500 },
  );
});

test.each(["> ", "- ", "[", "<div>", "<code>", "*a "])("%j nested 30,000 deep is read", (mark) => {
  for (const language of ["markdown", "html"]) {
    expect(parted(language, `${mark.repeat(30_000)}end`)[1]).toContain("end");
  }
});

test("blocks are parsed in their commonest language, and the source is read as if it had none", async () => {
  const source = "Hi\n```js\nf()\n```\n```py\ndef f(): pass\n```\n";
  await withSource({ source, language: "markdown" }, loadWasm, async (parsed) => {
    expect([parsed.language, parsed.parse, parsed.text]).toEqual([undefined, undefined, source]);
    expect([parsed.code.language.name, parsed.code.parse.hasErrors]).toEqual(["python", false]);
    expect(await factsOf(parsed)).toMatchObject({ tokens: 24, codeTokens: 24, proseTokens: 7 });
  });
});

test("the digest covers prose", async () => {
  const { digest } = await withSource({ source: "x", language: "c", prose: "A" }, loadWasm, factsOf);
  expect(digest).toBe(createHash("sha256").update("x\n\nA").digest("hex"));
});
