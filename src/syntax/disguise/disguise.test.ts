import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { context, host } from "../../platform/threads/context.fixture.ts";
import { languages } from "../languages.ts";
import { samples } from "../samples.fixture.ts";
import { parseProblem, withSource } from "../source.ts";
import { findBoilerplate } from "./boilerplate.ts";
import { disguiseAll } from "./disguise.ts";

const ALL = ["comments", "boilerplate", "names", "format"];
const disguise = async (language, source, steps, boilerplate = new Set()) =>
  (await disguiseAll([{ language, source }], steps, boilerplate, context))[0];

/** Synthetic programs. "«word:n»" is a declared name, and the number that it should get. */
const marked = {
  c: '#define «TWICE:1»(«x:2») («x:2» + «x:2»)\nstruct p { int w; };\nint «f:3»(struct p *«q:4», FILE *«in:5») { int «a:6»[2], «b:7» = EOF; puts("b"); return «TWICE:1»(«q:4»->w) + «a:6»[«b:7»]; }\nint main() { return «f:3»(0, stdin); }\n',
  cpp: "#define «pb:1» push_back\ntypedef long long «ll:2»;\nint «f:3»(«ll:2» «n:4», string &«s:5») { vector<int> «size:6»(«n:4»); «size:6».«pb:1»(«s:5».size()); for (auto «e:7» : «size:6») cout << «e:7»; int max = 0; return max; }\nint main() { return max(1, 2); }\n",
  python:
    'import sys\ndef «f:1»(«xs:2», «count:3»=len):\n    for «i:4», «x:5» in enumerate(«xs:2»):\n        end = «xs:2».count(«x:5»)\n        print(f"{«i:4»} x", «count:3», end=end)\ndef main():\n    «f:1»(sys.argv)\n',
  java: "class A { static int «f:1»(String «s:2») { int «length:3» = «s:2».length(); g(«x:4» -> «x:4»); return «length:3»; }\n @Override public void paint() {}\n public static void main(String[] «args:5») { «f:1»(«args:5»[0]); } }\n",
  javascript:
    "function «f:1»([«a:2»], «length:3» = NaN) { const b = «a:2».length; for (const «x:4» of «a:2») console.log(«x:4»); return { b, a: «length:3» }; }\n«f:1»([]);\n",
  typescript:
    "function «f:1»(«a:2»: string, «n:3»: number = NaN) { const «g:4» = («x:5»: Date) => «x:5»; return «g:4»(«a:2».n + «n:3»); }\n",
  go: "package main\nfunc «f:1»(«xs:2» []int) int {\n\t«n:3» := len(«xs:2»)\n\tfor _, «x:4» := range «xs:2» {\n\t\tfmt.Println(«x:4»)\n\t}\n\treturn «n:3»\n}\nfunc main() { «f:1»(nil) }\n",
  rust: 'fn «f:1»(«xs:2»: &[i32]) { let (mut «len:3», «b:4») = («xs:2».len(), None); println!("{«len:3»} b {}", «b:4»); }\nfn main() { «f:1»(&[]); }\n',
  kotlin:
    'fun «f:1»(«xs:2»: List<Int>): Int {\n  val «size:3» = «xs:2».size\n  val separator = "size"\n  «xs:2».forEach { «x:4» -> «x:4».g("$«size:3» x", separator = separator) }\n  return h(«size:3»)\n}\nfun main() { «f:1»(listOf()) }\n',
  csharp:
    "class A { static Uri «F:1»(Random «r:2») { var «n:3» = «r:2».Next(); foreach (Char «c:4» in Name) Console.Write(«c:4» + «n:3»); return null; }\n static void Main() { «F:1»(null); } }\n",
};

describe.each(languages)("$name", ({ name, formatter }) => {
  const plain = marked[name].replace(/«(\w+):\d+»/g, "$1");

  test("strips a comment and its line, but not its marks in a string", async () => {
    const expected = samples[name].replace(/^.*note.*\n/m, "");
    expect(await disguise(name, samples[name], ["comments"])).toEqual({ source: expected, unchangedBy: [] });
  });

  test("renames what the file declares, and nothing else", async () => {
    expect((await disguise(name, plain, ["names"])).source).toBe(marked[name].replace(/«\w+:(\d+)»/g, "v$1"));
  });

  test("formats two layouts alike, or says that it cannot", async () => {
    const [one, other] = [
      await disguise(name, plain, ["format"]),
      await disguise(name, plain.replaceAll(" = ", "   =  ").replaceAll(":= ", ":=   "), ["format"]),
    ];
    expect(one.unchangedBy).toEqual(formatter ? [] : ["format"]);
    expect(one.source === other.source).toBe(formatter !== undefined);
  });

  test("still parses under every disguise", async () => {
    const { source } = await disguise(name, plain, ALL);
    expect(await withSource({ source, language: name }, host.loadWasm, parseProblem)).toBeUndefined();
  });

  test("outlives deep nesting, and treats the next file as before", async () => {
    const before = await disguise(name, plain, ALL);
    const deep = await disguise(name, `x = ${"(".repeat(5000)}1${")".repeat(5000)};`, ALL);
    expect(deep.unchangedBy).toEqual(["format"]);
    for (const chain of ["-", "a+", "if(a)", "a?b:"])
      await disguise(name, `x = ${chain.repeat(3000)}1`, ["format"]);
    expect(await disguise(name, plain, ALL)).toEqual(before);
  });

  test("never lengthens a text by stripping it, whatever it holds", async () => {
    const pieces = fc.array(fc.constantFrom("/*", "*/", "//", "#", "\n", " ", "a", "{", "}", "'", ";"));
    await fc.assert(
      fc.asyncProperty(pieces, async (some) => {
        const { source } = await disguise(name, some.join(""), ["comments", "names"]);
        expect(source.replace(/v\d+/g, "a").replace("pass", "''").length).toBeLessThanOrEqual(
          some.join("").length,
        );
      }),
    );
  });
});

test.each([
  [
    "c",
    'int/* a */x; /* b */ // c\n  /* d */ int y;\n#define U "//" // e\n',
    'int x;\n  int y;\n#define U "//"\n',
  ],
  [
    "python",
    '"""a"""\ndef f():\n    """b"""  # c\ndef g():\n    "d"\n    return 1\n',
    "def f():\n    pass\ndef g():\n    return 1\n",
  ],
])("stripping %s leaves a program", async (language, source, expected) => {
  expect((await disguise(language, source, ["comments"])).source).toBe(expected);
});

test("says what it could not do", async () => {
  expect(await disguise("ruby", "a = 1 # b\n", ALL)).toEqual({
    source: "a = 1 # b\n",
    unchangedBy: ["comments", "names", "format"],
  });
  expect((await disguise("python", "print 'a' (\n", ALL)).unchangedBy).toEqual(["format"]);
});

describe("boilerplate", () => {
  const template = "#include <stdio.h>\n#define LIMIT 1000\n\ntypedef long long wide;\nint main() {\n";
  const file = (n) => `${template}  solve(${n});\n  return 0;\n}\n`;
  const fitted = (authors) => findBoilerplate([...authors].map((author, n) => ({ author, source: file(n) })));

  test.each([
    ["aaa", 1],
    ["abcde", 1],
    ["abcd", 0],
  ])("files by %s share %i runs", (authors, count) => {
    expect(fitted(authors).size).toBe(count);
  });

  test("goes, but for the line that frames the rest; a common single line stays", async () => {
    const { source } = await disguise("c", file(9), ["boilerplate"], fitted("aaa"));
    expect(source).toBe("int main() {\n  solve(9);\n  return 0;\n}\n");
  });
});
