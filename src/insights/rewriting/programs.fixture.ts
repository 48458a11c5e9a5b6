import fc from "fast-check";

/**
 * Synthetic programs whose every step leaves a trace. `t(n)` prints n and returns a changing number from 0 to 2;
 * `a` is such a number, `on` a bool, `x` is NaN every other time, and `v` and `w` are declared again and again.
 */
const small = fc.nat(99);
const ATOMS = {
  c: [
    "a",
    "on",
    "a == 1",
    "a != v",
    "a < 2",
    "x < 1",
    "x >= a",
    "x == x",
    "a & 2",
    "on == true",
    "false == on",
    "a == true",
    "on != true",
    "EITHER",
    "0",
    "(a > 0 ? true : false)",
    "(a ? false : true)",
  ],
  python: [
    "a",
    "on",
    "a == 1",
    "a != v",
    "a < 2",
    "x < 1",
    "x >= a",
    "x == x",
    "a & 2",
    "on == True",
    "False == on",
    "a == True",
    "on is not True",
    "a in (0, 2)",
    "0",
    "0 < a < 2",
    "(True if a > 0 else False)",
    "(False if a else True)",
  ],
};
const JOINS = {
  c: [
    (p) => `!(${p})`,
    (p, q) => `${p} || ${q}`,
    (p, q) => `${p}&&${q}`,
    (p, q) => `(${p}) ? ${q} : a`,
    (p) => `a = (${p})`,
    (p, q) => `t(7), (${p}) | (${q})`,
    (p) => `(${p}) == false`,
  ].map((join) => (p, q) => join(...[p, q].map((side) => (/ = /.test(side) ? `(${side})` : side)))),
  python: [
    (p) => `not ${p}`,
    (p) => `not(${p})`,
    (p, q) => `${p} or ${q}`,
    (p, q) => `${p} and ${q}`,
    (p, q) => `${p} if (${q}) else a`,
    (p) => `(a := int(${p}))`,
    (p) => `(${p}) == False`,
  ],
};

function functionOf(syntax) {
  const atom = fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...ATOMS[syntax]) },
    small.map((n) => `t(${n})`),
  );
  const joined = (part) =>
    fc.tuple(fc.constantFrom(...JOINS[syntax]), part, part).map(([join, p, q]) => join(p, q));
  const condition = fc.oneof(atom, joined(atom), joined(fc.oneof(atom, joined(atom))));
  const simple = fc.record({
    kind: fc.constantFrom(
      "trace",
      "trace",
      "return",
      "return",
      "continue",
      "break",
      "declare",
      "spare",
      "idle",
      "comment",
    ),
    n: small,
  });
  const bodyAt = (depth) => {
    if (depth === 0) return fc.array(simple, { minLength: 1, maxLength: 2 });
    const body = bodyAt(depth - 1);
    const conditional = fc.record({
      kind: fc.constant("if"),
      arms: fc.oneof(
        { weight: 3, arbitrary: fc.tuple(fc.tuple(condition, body)) },
        fc.tuple(fc.tuple(condition, body), fc.tuple(condition, body)),
      ),
      otherwise: fc.option(fc.oneof(body, bodyAt(0)), { freq: 2 }),
    });
    const statement = fc.oneof(
      { weight: 3, arbitrary: simple },
      { weight: 4, arbitrary: conditional },
      fc.record({ kind: fc.constant("loop"), body }),
    );
    return fc.oneof(fc.tuple(statement), fc.array(statement, { minLength: 1, maxLength: 3 }));
  };
  // Chance seldom ends a function with an if that only returns.
  const choosing = fc.tuple(condition, small).map(([test, n]) => [
    {
      kind: "if",
      arms: [[test, [{ kind: "return", n }]]],
      otherwise: n % 3 ? [{ kind: "return", n: n + 1 }] : null,
    },
  ]);
  return fc.record({
    body: fc.oneof({ weight: 5, arbitrary: bodyAt(3) }, choosing),
    isVoid: fc.boolean(),
    unit: fc.constantFrom("  ", "    ", "\t"),
    braces: fc.constantFrom("attached", "own line", "fewest"),
  });
}

function pythonLines(body, style, inLoop) {
  const nested = (inner, loops = inLoop) => pythonLines(inner, style, loops).map((line) => style.unit + line);
  return body.flatMap(({ kind, n, arms, otherwise, body: inner }) => {
    if (kind === "loop") return ["for _ in range(2):", ...nested(inner, true)];
    if (kind === "if")
      return [
        ...arms.flatMap(([test, arm], index) => [`${index ? "elif" : "if"} ${test}:`, ...nested(arm)]),
        ...(otherwise ? ["else:", ...nested(otherwise)] : []),
      ];
    if (kind === "return") return [style.isVoid ? "return" : `return ${n % 2 ? "True" : "False"}`];
    if (kind === "comment") return [`# above ${n}`, `t(v + len("""\n  ${n}"""))  # beside ${n}`];
    const lines = {
      declare: `v = t(${n})`,
      spare: `spare = ${n % 2 ? n : `t(${n})`}`,
      idle: "pass",
      trace: `t(${n} + v)`,
    };
    return [lines[kind] ?? (inLoop ? kind : lines.trace)];
  });
}

function cLines(body, style, inLoop) {
  const block = (head, inner, loops = inLoop) => {
    const lines = cLines(inner, style, loops).map((line) => style.unit + line);
    if (style.braces === "fewest" && inner.length === 1 && !/declare|spare/.test(inner[0].kind))
      return [head, ...lines];
    return style.braces === "own line" ? [head, "{", ...lines, "}"] : [`${head} {`, ...lines, "}"];
  };
  const declared = new Set();
  return body.flatMap(({ kind, n, arms, otherwise, body: inner }, place) => {
    if (kind === "loop")
      return block(inner.length === 3 ? "TWICE(i)" : "for (int i = 0; i < 2; i++)", inner, true);
    if (kind === "if") {
      const parts = [
        ...arms.map(([test, arm], index) => block(`${index ? "else if" : "if"} (${test})`, arm)),
        ...(otherwise ? [block("else", otherwise)] : []),
      ];
      return parts
        .flat()
        .join("\n")
        .replace(style.braces === "attached" ? /^}\nelse/gm : /^(?!)/g, "} else")
        .split("\n");
    }
    if (kind === "return")
      return [style.isVoid ? "return;" : `return ${["false", "true", "0", "1"][n % 4]};`];
    if (kind === "comment") return [`/* above ${n} */`, `t(v + w); // beside ${n}`];
    const name = n % 2 ? "v" : "w";
    if (kind === "declare" && !declared.has(name) && declared.add(name))
      return [`${n % 3 ? "int" : "Held"} ${name} = t(${n});`];
    const lines = {
      spare: `int spare${place} = ${n}, other${place} = ${n % 2 ? "a" : `t(${n})`};`,
      idle: ";",
      trace: `t(${n} + v + w);`,
    };
    return [lines[kind] ?? (inLoop && kind !== "declare" ? `${kind};` : lines.trace)];
  });
}

const HELD = {
  c: "#include <stdbool.h>\ntypedef int Held;",
  // Its end is seen, though no destructor is in sight.
  cpp: '#define Held __attribute__((cleanup(end))) int\nvoid end(int *n) { printf("~%d ", *n); }',
};

function written(language, functions) {
  const indented = (lines, { unit }) => lines.map((line) => unit + line).join("\n");
  if (language === "python") {
    const definitions = functions.map(
      (each, index) =>
        `def f${index}(a, x):\n${indented(["v = 1", "on = t(0) > 0", ...pythonLines(each.body, each, false), ...(each.isVoid ? [] : ["return False"])], each)}\n`,
    );
    const calls = functions.map((_, index) => `    print(f${index}(k % 3, float("nan") if k % 2 else 0.5))`);
    const trace =
      'state = 1\ndef t(n):\n    global state\n    print(n, end=" ")\n    state = (state * 75 + 74) % 65537\n    return state % 3\n';
    return [trace, ...definitions, "for k in range(12):", ...calls, ""].join("\n");
  }
  const definitions = functions.map(
    (each, index) =>
      `${each.isVoid ? "void" : "int"} f${index}(int a, bool on, double x) {\n${indented([...cLines(each.body, each, false), ...(each.isVoid ? [] : ["return false;"])], each)}\n}\n`,
  );
  const calls = functions.map(({ isVoid }, index) => {
    const call = `f${index}(k % 3, k % 4 < 2, k % 2 ? zero / zero : 0.5)`;
    return isVoid ? `    ${call}; puts("");` : `    printf("= %d\\n", ${call});`;
  });
  const trace =
    'int state = 1, v = 1, w = 2;\ndouble zero;\nint t(int n) { printf("%d ", n); state = (state * 75 + 74) % 65537; return state % 3; }';
  return [
    "#include <stdio.h>",
    HELD[language],
    "#define EITHER a == 2 || t(5)",
    "#define TWICE(i) for (int i = 0; i < 2; i++)",
    trace,
    ...definitions,
    "int main() {\n  for (int k = 0; k < 12; k++) {",
    ...calls,
    "  }\n}\n",
  ].join("\n");
}

/** Many functions in each, since compiling costs more than their number does. */
export function programs(language, count) {
  return fc
    .array(functionOf(language === "python" ? "python" : "c"), { minLength: count, maxLength: count })
    .map((functions) => written(language, functions));
}
