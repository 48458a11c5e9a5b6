import { expect, test } from "vitest";
import { findLanguage } from "../../../syntax/languages.ts";
import { loopsIn } from "./loops.ts";
import { splitSource } from "./split-source.ts";

test.each([
  ["cpp", "for(;;) for(;;) while(a) b; for(;;) { c; for(;;); }", [1, 2, 3, 1, 2]],
  ["cpp", "for(;;) if (a) b; else if (c) { d; } else for(;;) e; for(;;);", [1, 2, 1]],
  ["cpp", "if (a) for(;;) b; else for(;;) c;", [1, 1]],
  ["cpp", "for(;;) do { while(a); } while(b); while(c) {} while(d);", [1, 2, 3, 1, 1]],
  [
    "cpp",
    "#define rep(i) for(;;) \\\n for(;;)\n#if A\nint f() { for(;;) {\n#define B }\n for(;;); } }",
    [1, 2, 1, 2],
  ],
  ["c", 'puts("for(;;)"); /* while(a) */ } ) for(;;);', [1]],
  ["java", "for (int a : b) run(() -> { while (c) d(); }); while (e);", [1, 2, 1]],
  ["csharp", "foreach (var a in b)\n  foreach (var c in d) e();", [1, 2]],
  ["javascript", "for (a of b)\n  for (c of d)\n    e()\nfor (;;) Symbol.for({ while: 1 })", [1, 2, 1]],
  ["typescript", "do {\n} \nwhile (a)\nfor await (b of c)\n  while (d) e()", [1, 1, 2]],
  ["go", "for i := 0; i < n; i++ {\n for _, x := range []int{1} {\n for {}\n }\n}\nfor {}", [1, 2, 3, 1]],
  ["rust", "impl A for B { fn f() { 'a: loop { for x in y { while z {} } } for x in y {} } }", [1, 2, 3, 1]],
  [
    "python",
    "for a in b:\n  c = [d\nfor d in e]\n  while f:\n    async for g in h: pass\n  for i in j: pass\nwhile k: pass",
    [1, 2, 3, 2, 1],
  ],
  ["text", "for (;;) { while (a) b; }", [1, 2]],
])("the depths of loops in %s: %j", (name, text, depths) => {
  expect(loopsIn(splitSource({ text, language: findLanguage(name) })).map(({ depth }) => depth)).toEqual(
    depths,
  );
});
