import { countIn } from "../../../syntax/spans.ts";
import { childOf, type Node, siblingOf } from "../../../syntax/tree.ts";
import type { Removable, UnusedKind } from "../findings.ts";
import { type Declared, RECORDS } from "./declarations.ts";
import type { CFile } from "./file.ts";
import { CALLED_IMPLICITLY, READ_IMPLICITLY } from "./library.ts";
import { wordsAmong } from "./tokens.ts";
import { SPECIAL } from "./variables.ts";

export interface TopLevelCandidate extends Removable {
  /** Whether it has internal linkage, so that other files cannot use it. */
  readonly isInternal: boolean;
}

const SYSTEM_CALLS: RegExp = /^(?:read|write|open|close|time|clock)$/;

/** The macros that no header can read. A header that is included after a macro might read it. */
export function macroDefinitions(file: CFile): TopLevelCandidate[] {
  const lastInclude = file.includes.at(-1)?.directive.start ?? 0;
  // The library's own macros may expand to a keyword.
  const isReadImplicitly = (name: string): boolean =>
    READ_IMPLICITLY.test(name) || file.tree.language.keywords.includes(name);
  return file.macros.all
    .filter(
      ({ name, directive }) =>
        !directive.isConditional && directive.start >= lastInclude && !isReadImplicitly(name),
    )
    .map(({ name, uses, directive: { start, end } }) => ({
      kind: "macro",
      name,
      start,
      end,
      uses,
      isInternal: true,
    }));
}

/** A declaration, with any `template <…>` before it. */
function wholeOf({ owner }: Declared): Node {
  return owner.parent?.type === "template_declaration" ? owner.parent : owner;
}

function isOrdinaryFunction({ isCpp }: CFile, { name, shape, owner, declarator }: Declared): boolean {
  if (shape.length === 0 || shape.indexOf("function_declarator") !== shape.length - 1) return false;
  const mayReplaceSystemCall = SYSTEM_CALLS.test(name) && (!isCpp || declarator.text.includes(","));
  const definesType = childOf(owner, "enum_specifier", ...RECORDS)?.text.includes("{");
  return !CALLED_IMPLICITLY.test(name) && !mayReplaceSystemCall && !definesType;
}

/** Whether a type defines no name but its own. In C, the names of a nested struct or an enum are visible outside it. */
function isSelfContained(file: CFile, { owner, name }: Declared): boolean {
  return file.tree.nodesIn(owner).every((node) => {
    if (node.type === "enumerator") return false;
    if (!RECORDS.has(node.type) || !childOf(node, "field_declaration_list")) return true;
    return (
      (childOf(node, "type_identifier")?.text ?? name) === name && (node === owner || node.parent === owner)
    );
  });
}

function kindOf(file: CFile, declared: Declared, defined: ReadonlySet<string>): UnusedKind | undefined {
  const { name, owner, declarator, isType } = declared;
  if (siblingOf(declarator, -1)?.type === "," || siblingOf(declarator, 1)?.type === ",") return undefined;
  // "vector<int> v(n);" looks like a prototype, so one counts only beside a definition.
  if (!isType) return defined.has(name) && isOrdinaryFunction(file, declared) ? "function" : undefined;
  if (owner.type === "enum_specifier" || !isSelfContained(file, declared)) return undefined;
  return wordsAmong(file.tokensIn(owner)).includes("static") ? undefined : "type";
}

/** Whether merely naming a template, even in a function that is never called, can run an initialiser. */
function instantiationRuns({ tree }: CFile): boolean {
  return tree.nodes.some((node) => {
    if (node.type === "field_declaration") return /\b(?:inline\s+static|static\s+inline)\b/.test(node.text);
    return (
      node.type === "declaration" &&
      node.parent?.type === "template_declaration" &&
      !childOf(node, "function_declarator")
    );
  });
}

/** The functions and types at the top of a file that have no effect unless they are named. */
export function namedDefinitions(file: CFile): TopLevelCandidate[] {
  if (instantiationRuns(file)) return [];
  const all = [...file.declared.values()].flat().filter((each) => wholeOf(each).parent === file.tree.root);
  const defined = new Set(
    all.filter(({ owner }) => owner.type === "function_definition").map(({ name }) => name),
  );
  const special = file.macros.leadingTo(({ uses }) => uses.some((word) => SPECIAL.test(word)));
  return all.flatMap((declared): TopLevelCandidate[] => {
    const { name, owner } = declared;
    const [whole, kind] = [wholeOf(declared), kindOf(file, declared, defined)];
    if (!kind || file.macros.byName.has(name)) return [];
    const head = { start: whole.start, end: childOf(owner, "compound_statement")?.start ?? whole.end };
    const tokens = file.tokensIn(head);
    const isSpecial = tokens.some(
      ({ text }, index) =>
        special.has(text) ||
        /^(?:extern|friend|asm|__asm|__attribute|__declspec|_Pragma)/.test(text) ||
        (text === "[" && tokens[index + 1]?.text === "["),
    );
    if (isSpecial || countIn(file.lexed.directives, whole) > 0) return [];
    if (file.hasOpaqueIn(kind === "function" ? head : whole)) return [];
    const next = siblingOf(whole, 1);
    const end = next?.text === ";" ? next.end : whole.end;
    const uses = wordsAmong(file.tokensIn(whole));
    const isInternal = kind === "type" || wordsAmong(file.tokensIn(declared.type!)).includes("static");
    return [{ kind, name, start: whole.start, end, uses, isInternal }];
  });
}
