import fc from "fast-check";
import { expect, test } from "vitest";
import { normaliseSource } from "../../../core/document.ts";
import { describeText } from "./description.ts";
import { neutralise } from "./neutral-text.ts";

const neutral = (text) => neutralise(normaliseSource(text)).text;
const texts = fc.string({ unit: fc.constantFrom(..."a= \t\n", "    "), size: "medium" });

test("words keep their spaces, line breaks and blank lines, and their places", () => {
  const { text, origins } = neutralise("\n if  a:\n\tb \n\n\n\n\nc\n");
  expect(text).toBe("if a:\nb\n\n\nc");
  expect([origins[0], origins[6], origins[10]]).toEqual([2, 10, 17]);
});

test.each([
  ["tabs to spaces", (text) => text.replaceAll("\t", "    ")],
  ["spaces to tabs", (text) => text.replace(/ {2,4}/g, "\t")],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["CRLF converted twice", (text) => text.replaceAll("\n", "\r\r\n")],
  ["trailing spaces", (text) => text.replace(/$/gm, "  ")],
  ["indent width", (text) => text.replace(/^ +/gm, (indent) => indent.repeat(3))],
  ["a final newline", (text) => `${text}\n`],
])("%s changes nothing", (_, change) => {
  fc.assert(fc.property(texts, (text) => neutral(change(text)) === neutral(text)));
});

test("writing is of another kind in another tongue, with no prose, or beside code", () => {
  const setting = (source, language = "markdown", prose = undefined) =>
    describeText({ source, language, prose }).setting;
  expect(setting("It is the order of the keys that you have to check. ".repeat(4))).toBe("markdown");
  expect(setting("Hay que comprobar el orden de las claves. ".repeat(4))).toBe("non-English markdown");
  expect(setting(`\`\`\`\n${"x = f(y)\n".repeat(9)}\`\`\``)).toBe("markdown with next to no prose");
  expect(setting("x = 1", "python", "My report.")).toBe("python with prose beside it");
});
