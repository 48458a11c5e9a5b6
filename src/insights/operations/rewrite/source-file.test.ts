import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { enter, utf16 } from "../../../platform/intake/files.fixture.ts";
import { openSourceFile, replaceSourceFile, type SourceFile } from "./source-file.ts";

const open = (path: string) => openSourceFile(path, "é = 1\n") as SourceFile;

test.each([
  ["UTF-8", (text: string) => Buffer.from(text)],
  ["UTF-8 with a mark", (text: string) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16LE", utf16],
  ["UTF-16BE", (text: string) => utf16(text).swap16()],
])("%s is kept", async (_, encode) => {
  enter({ "a.py": encode("é = 1\r\n") });
  const file = open("a.py");
  expect(await replaceSourceFile(file, file.text.replace("1", "'😀'"))).toBeUndefined();
  expect(readFileSync("a.py")).toEqual(encode("é = '😀'\r\n"));
});

test("only bytes that cannot be decoded are a loss, not the character that stands for them", () => {
  enter({ latin: Buffer.from("# é\n", "latin1"), half: utf16("# \uD800\n"), honest: "# \uFFFD\n" });
  expect(
    ["latin", "half", "honest"].map((path) => /would lose/.test(`${openSourceFile(path, "# \uFFFD\n")}`)),
  ).toEqual([true, true, false]);
});

test("a link is followed, and the mode is kept", async () => {
  enter({ "real/a.py": "é = 1\n" });
  chmodSync("real/a.py", 0o767);
  symlinkSync("real/a.py", "link.py");
  await replaceSourceFile(open("link.py"), "new\n");
  expect(lstatSync("link.py").isSymbolicLink()).toBe(true);
  expect(readFileSync("real/a.py", "utf8")).toBe("new\n");
  expect(statSync("real/a.py").mode & 0o7777).toBe(0o767);
});

test.each([
  [/changed since/, () => writeFileSync("a.py", "é = 2\n")],
  [/read-only/, () => chmodSync("a.py", 0o444)],
  [/hard links/, () => linkSync("a.py", "b.py")],
])("a file is left as it is, with nothing beside it: %s", async (reason, meddle) => {
  enter({ "a.py": "é = 1\n" });
  const file = open("a.py");
  meddle();
  const [bytes, names] = [readFileSync("a.py"), readdirSync(".")];
  expect(await replaceSourceFile(file, "new\n")).toMatch(reason);
  expect([readFileSync("a.py"), readdirSync(".")]).toEqual([bytes, names]);
});

test("a file that no longer holds what was read is not opened", () => {
  enter({ "a.py": "é = 2\n" });
  expect(open("a.py")).toMatch(/changed since/);
});
