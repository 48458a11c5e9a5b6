/** One small synthetic program for each language, with the comment "note" and a comment mark inside a string. */
export const samples: Record<string, string> = {
  c: '#include <stdio.h>\n/* note */\nint main(void) {\n  for (int i = 0; i < 3; i++) puts("// no");\n  return 0;\n}\n',
  cpp: '#include <string>\n// note\ntemplate <class T> T id(T&& x) { return x; }\nauto text = R"(/* no */)";\nint big = 1\'000;\n',
  python:
    '# note\ndef total(xs):\n    if (n := len(xs)) > 0:\n        print("# no")\n    return sum(x for x in xs)\n',
  java: 'class Main {\n  // note\n  static String name(int n) {\n    return switch (n) { case 0 -> "// no"; default -> "x"; };\n  }\n}\n',
  javascript:
    '// note\nexport function name(user) {\n  const url = "// no";\n  return user?.name ?? <b>{url}</b>;\n}\n',
  typescript:
    '// note\nexport function first<T>(xs: T[]): T {\n  const url = "// no";\n  return <T>xs[url.length];\n}\n',
  go: 'package main\n\n// note\nfunc name(n int) string {\n\tif n > 0 {\n\t\treturn "// no"\n\t}\n\treturn `x`\n}\n',
  rust: '// note\nfn name<\'a>(n: i32) -> &\'a str {\n    if n > 0 {\n        return "// no";\n    }\n    "x"\n}\n',
  csharp:
    'class Main {\n  // note\n  static string Name(int n) {\n    return n > 0 ? @"// no" : $"{n}";\n  }\n}\n',
  kotlin:
    '// note\nfun name(n: Int?): String {\n    val size = n ?: 0\n    return if (size > 0) "// no" else "$size"\n}\n',
};
