import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { codeIn, willingAnswerIn } from "./extraction.ts";

const loadWasm = (name) => readFile(new URL(`../../../../dist/wasm/${name}.wasm`, import.meta.url));
const extract = (text) => codeIn({ text, ending: "finished" }, "python", loadWasm);

test.each([
  "Sure!\r\n```Python3\r\nx = 1\r\n```\r\nRun it:\r\n```bash\r\npython solution.py --all\r\n```",
  "```py\nx = 1\n```\nOutput:\n```\na much longer output\n```",
  "1. Save this:\n\n   ~~~\n   x = 1\n   ~~~",
  "Here it is: ```python\nx = 1\n```",
  "<think>\n```python\na_draft = 100\n```\n</think>\n```python\nx = 1\n```",
  "A draft:\n```python\na_draft = 100\n```\n</think>\nx = 1",
  "Here is the code:\n\nx = 1\n\nThis sets x (as asked).",
])("the code is found in %j", async (reply) => {
  expect(await extract(reply)).toEqual({ source: "x = 1\n" });
});

test.each([
  ["<think>Hmm", "cut-off"],
  ["```python\nx = (", "cut-off"],
  ["<think>Hmm</think>", "empty"],
  ["```python\n```", "empty"],
  ["I cannot help with homework (it is against the rules).", "refused"],
  ["first sort the list (in place), and then print it", "no-code"],
  ["```java\nint x = 1;\n```", "no-code"],
])("%j is %s", async (reply, cause) => {
  expect(await extract(reply)).toEqual({ cause });
});

test("fenced code comes back exactly", async () => {
  const line = fc.oneof(fc.string(), fc.constantFrom("\tx = 1  ", "```", 'print("<think></think>")'));
  const property = fc.asyncProperty(fc.array(line), async (lines) => {
    const source = `${["pass", ...lines].join("\n")}\n`;
    const fence = "`".repeat(20);
    expect(await extract(`I'm sorry for the wait.\n${fence}python\n${source}${fence}\nDone.`)).toEqual({
      source,
    });
  });
  await fc.assert(property);
});

test("a whole answer loses its reasoning, and is not kept if it only declines", () => {
  const answers = ["<think>Hmm</think>\nSort it.", "Sorry, I can't."].map((text) =>
    willingAnswerIn({ text, ending: "finished" }),
  );
  expect(answers).toEqual([{ source: "Sort it.\n" }, { cause: "refused" }]);
});
