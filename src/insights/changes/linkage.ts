import { c } from "../../syntax/languages/c.ts";
import { cpp } from "../../syntax/languages/cpp.ts";

/** The names that one C or C++ file could export to others and import from them. In doubt, a name is listed. */
export interface Linkage {
  readonly hasMain: boolean;
  readonly exported: readonly string[];
  readonly imported: readonly string[];
}

const NOT_CODE: RegExp = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,8}'/g;
const DIRECTIVE: RegExp = /^[ \t]*#.*/gm;
const BEFORE_BODY: RegExp = /\)\s*(const|noexcept|override)?$/;
const MAIN: RegExp = /\bmain\s*\(|#define[ \t]+\w+[ \t]+main\b/;
const OWN_HEADER: RegExp = /#[ \t]{0,20}include[ \t]{0,20}"/;
const DEFINED: RegExp = /\b\w+(?=\s*\([^()]*\)\s*\{)/g;
/** A name that is called or declared. Old C may call a function without declaring it. */
const CALLED: RegExp = /(?<![.>\w])\w+(?=\s*\()/g;
const EXTERN: RegExp = /\bextern\b[^;{]*/g;
const COMMON: ReadonlySet<string> = new Set([...c.keywords, ...cpp.keywords, "main", "std"]);

function namesIn(text: string, pattern: RegExp = /\b[A-Za-z_]\w*/g): string[] {
  return [...new Set(text.match(pattern))].filter((name) => !COMMON.has(name));
}

/** The code with the bodies of its functions emptied. */
function outline(code: string): string {
  const kept: string[] = [];
  let depth = 0;
  let previous = "";
  for (const piece of code.split(/([{}])/)) {
    if (depth > 0) depth += piece === "{" ? 1 : piece === "}" ? -1 : 0;
    else {
      kept.push(piece);
      if (piece === "{" && BEFORE_BODY.test(previous.trimEnd().slice(-40))) depth = 1;
    }
    previous = piece;
  }
  return kept.join("");
}

export function linkageOf(source: string, role?: "included" | "test"): Linkage {
  const code = source.replace(NOT_CODE, " ");
  const outer = outline(code.replace(DIRECTIVE, ""));
  const own = { hasMain: MAIN.test(code), exported: namesIn(outer) };
  // Two mains cannot be linked, but a test is built with the other one renamed.
  if (own.hasMain && role !== "test") return { ...own, imported: [] };
  // Its declarations may be in a header, or be a header's for others.
  if (role === "included" || OWN_HEADER.test(source)) return { ...own, imported: namesIn(code) };
  const defined = new Set(namesIn(outer, DEFINED));
  const wanted = [...namesIn(code, CALLED), ...namesIn(code.match(EXTERN)?.join(" ") ?? "")];
  return { ...own, imported: wanted.filter((name) => !defined.has(name)) };
}
