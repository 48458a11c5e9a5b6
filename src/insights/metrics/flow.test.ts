// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are JavaScript to be measured
import { describe, expect, test } from "vitest";
import { flows, measured } from "./measure.fixture.ts";

// Each function is given as "name cyclomatic/cognitive/nesting", and " ~" marks a file as approximate.
function cases(language: string, rows: [title: string, source: string, expected: string][]) {
  describe(language, () => {
    test.each(rows)("%s", async (_, source, expected) =>
      expect(await flows(language, source)).toBe(expected),
    );
  });
}

// Four paths and an `&&`. Cognitive: loop 1, if 2, && 1, else if 1, else 1, inner loop 3.
const BRACED = "while (a) { if (b && c) { g(); } else if (d) { g(); } else { while (e) { g(); } } }";
test.each([
  ["c", `void f() { ${BRACED} }`],
  ["cpp", `void f() { ${BRACED} }`],
  ["java", `class A { void f() { ${BRACED} } }`],
  ["csharp", `class A { void f() { ${BRACED} } }`],
  ["javascript", `function f() { ${BRACED} }`],
  ["typescript", `function f(): void { ${BRACED} }`],
  ["rust", `fn f() { ${BRACED} }`],
  ["kotlin", `fun f() { ${BRACED} }`],
  ["go", `package p\nfunc f() { ${BRACED.replaceAll("while", "for")} }`],
  ["python", "def f():\n while a:\n  if b and c: g()\n  elif d: g()\n  else:\n   while e: g()\n"],
])("the same function in %s", async (language, source) => {
  expect(await flows(language, source)).toBe("f 6/9/3");
});

cases("cpp", [
  [
    "rvalue references",
    "void f(T&& a) { auto&& b = a; for (auto&& c : b) g(static_cast<T&&>(c)); }",
    "f 2/1/1",
  ],
  ["and, or", "bool f() { return a and b or not c; }", "f 3/2/0"],
  ["runs of operators", "bool f() { return a && (b && c) && !(d && e) || g && h; }", "f 7/4/0"],
  [
    "switch, do, goto",
    "void f() { switch (a) { case 1: case 2: do g(); while (b); default: goto x; } x:; }",
    "f 4/4/2",
  ],
  ["try", "void f() { try { if (a) g(); } catch (A&) { if (b) g(); } catch (...) {} }", "f 5/5/2"],
  ["ternaries", "int f() { if (a ? b : c) return d ? 1 : e ? 2 : 3; }", "f 5/7/1"],
  ["an if in an else block", "void f() { if (a) g(); else { if (b) g(); } }", "f 3/4/2"],
  ["a comment in an else if", "void f() { if (a) g(); else /* or */ if (b) g(); }", "f 3/2/1"],
  ["a lambda in a function", "void f() { g([](int a) { if (a) h(); }); }", "f 2/2/1"],
  ["a lambda outside", "auto f = [](int a) { if (a) h(); };", "f 2/1/1"],
  [
    "recursion",
    "void a() { b(); } void b() { a(); } void c() { a(); x.c(); } void d() { d(); d(); }",
    "a 1/1/0, b 1/1/0, c 1/0/0, d 1/1/0",
  ],
  [
    "names",
    "struct A { A() : x(0) {} A(A&) = delete; ~A() {} operator bool() const {} bool operator<(A); int& at() {} };\nstd::string *A::name() {}\nbool operator ==(A, A) {}\nint (*pick(int a))(int) {}",
    "A 1/0/0, ~A 1/0/0, operator bool 1/0/0, at 1/0/0, A::name 1/0/0, operator == 1/0/0, pick 1/0/0",
  ],
  [
    "loop macros",
    "#define rep(i,n) for (int i=0; i<n; i++)\nint f() { rep(i,n) { rep(j,n) if (a) g(); } }",
    "f 4/6/3",
  ],
  [
    "macros of macros",
    "#define R(i) F(i,0)\n#define F(i,a) for (int i=a; a<9 ? i<9 : i>9; i++)\n#define GRID R(i) \\\n R(j)\nint f() { GRID g(); F(k, a ? 1 : 2) g(); }",
    "f 5/5/2",
  ],
  [
    "a macro that opens a block",
    "#define CASES int t; cin >> t; while (t--) {\nint f() { CASES if (a) g(); } }",
    "f 3/3/2",
  ],
  [
    "a macro that is a whole loop",
    "#define SHOW(v) for (auto x : v) g(x);\n#define ONCE(x) do { x; } while (0)\nint f() { SHOW(a) ONCE(b); }",
    "f 1/0/0",
  ],
  [
    "macros of syntax",
    '#define elif else if\n#define sp << " " <<\nint f() { if (a) o << a sp b; elif (b) g(); }',
    "f 3/2/1",
  ],
  ["a loop macro from a header", "int f() { rep(i, n) { if (a) g(); } }\nint h() {}", "f 3/3/2, h 1/0/0"],
  ["a comment that starts in a directive", "#define N 9 /* if (a)\n} */\nint f() { if (a) g(); }", "f 2/1/1"],
  ["a comment that never ends", "int f() {} /* int g() {}", "f 1/0/0 ~"],
  ["&& as a statement", "void f() { a && g(); T&& b = c; b && h(b); }", "f 3/2/0"],
  [
    "what the grammar rejects",
    "struct A { bool operator( ) () { return a < b && (a = b, true); } };",
    "operator( ) 2/1/0",
  ],
  [
    "notes in an #if 0",
    "int f() {\n#if 0\n not { yet\n#else\n if (a) g();\n#endif\n}\n#if 0\nto do\n#endif\n",
    "f 2/1/1",
  ],
  ["a local class", "int f() { struct A { A(int) {} }; }", "f 1/0/0, A 1/0/0"],
  ["whole #if arms", "int f() {\n#if A && B\n if (a) g();\n#else\n if (b) g();\n#endif\n}", "f 3/2/1"],
  [
    "#if arms that open one block",
    "int f() {\n#ifdef A\n if (a) {\n#else\n if (b) {\n#endif\n g(); }\n}\nint h() {}",
    "f 2/1/1, h 1/0/0",
  ],
  ["a real error beside a macro", "#define rep(i) for (;;)\nint f() { rep(i) g() }", "f 2/1/1 ~"],
]);

cases("c", [
  ["a loop macro", "#define EACH(p) for (; p; p = p->next)\nint f() { EACH(p) { if (a) g(); } }", "f 3/3/2"],
]);

cases("python", [
  ["match", "def f():\n match a:\n  case 1 | 2: g()\n  case [x] if x: g()\n  case _: g()\n", "f 4/1/1"],
  [
    "a capture is a default",
    "def f():\n match a:\n  case A.B: g()\n  case x, y: g()\n  case other: g()\n",
    "f 3/1/1",
  ],
  ["comprehensions", "def f(): return [x for x in a if x for y in x]", "f 4/0/0"],
  ["async", "async def f():\n async with a:\n  async for x in a: g()\n", "f 2/1/1"],
  ["f-strings", 'def f(): return f"if {a if b else c} or"', "f 2/1/0"],
  [
    "else and assert add no path",
    "def f():\n assert a\n for x in a: g()\n else: g()\n try: g()\n except A: g()\n finally: g()\n",
    "f 3/3/1",
  ],
  ["a lambda", "def f(): return lambda x: 1 if x else 2", "f 2/2/0"],
  ["an inner function", "def f():\n x = 1\n def g():\n  if a: h()\n return g\n", "f 1/2/0, g 2/1/1"],
  ["a decorator", "def f():\n def g():\n  if a: h()\n return g\n", "f 1/1/0, g 2/1/1"],
  ["methods", "class A:\n def open(self): open()\n def walk(self): self.walk()\n", "open 1/0/0, walk 1/1/0"],
]);

cases("javascript", [
  ["?. and ??", "function f() { a ||= b?.c?.() ?? d; }", "f 3/0/0"],
  ["templates and patterns", "function f() { return `if ${a ? 1 : 2} ||` + /a?b||c/; }", "f 2/1/0"],
  [
    "names",
    "const a = x => x, o = { b() {}, c: function () {} }; class A { d = () => 1; get e() {} } g(function* () {});",
    "a 1/0/0, b 1/0/0, c 1/0/0, d 1/0/0, e 1/0/0, (anonymous) 1/0/0",
  ],
  ["a callback", "function f() { if (a) g(() => { if (b) h(); }); }", "f 2/4/1, (anonymous) 2/1/1"],
  ["a function that only declares", "function f() { const g = () => { if (b) h(); }; }", "f 1/1/0, g 2/1/1"],
  ["labels", "function f() { x: for (a of b) { continue x; break; } }", "f 2/2/1"],
]);

cases("typescript", [
  [
    "types",
    "function f(a?: A): void;\nfunction f<T>(a?: T extends A ? B : C) { return a!; }\nabstract class A { abstract g(): void; }",
    "f 1/0/0",
  ],
]);

cases("java", [
  [
    "arrow switch",
    "class A { int f() { return switch (a) { case 1, 2 -> 1; case B b when c -> 2; default -> 3; }; } }",
    "f 4/1/1",
  ],
  [
    "wildcards and text blocks",
    'class A { List<?> f(Map<?, ?> a) { return g("""\n if (a) ?\n"""); } }',
    "f 1/0/0",
  ],
  ["bodies", "interface A { void f(); default void g() { h(x -> x ? 1 : 2); } }", "g 2/2/0"],
  ["an initialiser", "class A { static { if (a) g(); } }", "static 2/1/1"],
  ["an overload is no recursion", "class A { void f() { f(1); } void f(int a) {} }", "f 1/0/0, f 1/0/0"],
]);

cases("go", [
  [
    "switch and select",
    "package p\nfunc f() { switch a { case 1, 2: if b {}\n default: }\n select { case <-c: } }",
    "f 4/4/2",
  ],
  [
    "methods and literals",
    "package p\nfunc (t *T) walk() (n int) { go func() { if a {} }(); t.walk() }\nvar g = func() {}",
    "walk 2/3/1, g 1/0/0",
  ],
]);

cases("rust", [
  ["match", "fn f() { match a { 1 | 2 => if b {}, x if x > 2 => {}, _ => {} } }", "f 5/3/2"],
  [
    "closures, ? and let else",
    "fn f(a: &&T) { let g = || 1; let Some(b) = h()? else { return }; }",
    "f 3/1/0",
  ],
  ["macros", "fn f() { assert!(a && b, g(|| 1)); }", "f 2/1/0"],
  ["labels", "fn f() { 'x: loop { break 'x; break a; } }", "f 2/2/1"],
]);

cases("kotlin", [
  // Paths: two arms and an if. Cognitive: when 1, if 2, its else 1.
  ["when", "fun f(a: Int) = when (a) {\n 1, 2 -> if (b) 1 else 2\n is T -> 0\n else -> 3\n}", "f 4/4/2"],
  // Cognitive: for 1, while 2, if 3, else 1.
  ["bodies without braces", "fun f() { for (a in b) while (c) if (d) g() else h() }", "f 4/7/3"],
  ["elvis and safe calls", "fun f() = a?.b ?: c!!.d ?: 0", "f 3/0/0"],
  // Cognitive: for 1, if 2, the labelled break 1, if 2.
  ["labels", "fun f() {\n x@ for (a in b) {\n if (c) break@x\n if (d) continue\n }\n}", "f 4/6/2"],
  // Cognitive: do 1, catch 2, and 2 for the if in a lambda.
  [
    "do, catch and lambdas",
    "fun f() {\n do { try { g() } catch (e: E) { h() } } while (a)\n b.forEach { if (it) g() }\n}",
    "f 4/5/2",
  ],
  ["recursion", "fun f(n: Int): Int = if (n < 2) 1 else n * f(n - 1)", "f 2/3/1"],
  [
    "members",
    "class A(val a: Int) {\n init { g() }\n constructor() : this(0) { g() }\n val b: Int get() = a\n fun T.c() {}\n}",
    "init 1/0/0, constructor 1/0/0, get 1/0/0, c 1/0/0",
  ],
  [
    "classes on one line",
    'interface A { fun f() }\nclass B { companion object { fun g() = "}" } }\nenum class C { D, E }\nobject F {}',
    "g 1/0/0",
  ],
]);

cases("csharp", [
  [
    "switch",
    "class A { int F(int? a) { switch (a) { case 1: case 2 when b: break; default: break; } return a switch { 1 or 2 => 1, _ => c?.d ?? 0 }; } }",
    "F 7/3/1",
  ],
  [
    "members",
    "class A { int B { get; set; } int C => a; int D { get { return 1; } } A() {} T E() => a; public static A operator +(A a, A b) => a; }",
    "C 1/0/0, get 1/0/0, A 1/0/0, E 1/0/0, operator + 1/0/0",
  ],
]);

test("a file's cognitive complexity counts an inner function once", async () => {
  const { cognitive, cyclomatic } = await measured(
    "javascript",
    "function f() { if (a) g(() => { if (b) h(); }); }",
  );
  expect([cognitive, cyclomatic]).toEqual([4, 4]);
});

test("lines are those of the file, though macros were replaced", async () => {
  const source = "#define rep(i, n) \\\n for (;;)\nint f() {\n rep(i,\n n) g();\n}\nstatic int\nh() {}\n";
  expect((await measured("cpp", source)).functions).toMatchObject([
    { line: 3, endLine: 6, lloc: 4 },
    { line: 8, endLine: 8, lloc: 2 },
  ]);
});
