import { childOf, type Node, siblingOf } from "../../../syntax/tree.ts";
import type { Unused } from "../findings.ts";
import { BLOCKS, CALLS, CASES } from "../grammar.ts";
import type { ProgramTree } from "../program.ts";
import { isRoutine, routineName } from "../routines.ts";
import { unusedImports } from "./imports.ts";
import { Uses, unused } from "./uses.ts";

// For Java, C#, JavaScript, TypeScript, Go and Rust. C, C++ and Python have a fuller analysis.

/** Called by the runtime or a framework. */
const CALLED_BY_OTHERS: RegExp =
  /^(main|Main|init|serialVersionUID|serialPersistentFields|(read|write)(Object(NoData)?|Resolve|Replace))$/;

function isModule(program: ProgramTree): boolean {
  return program.all(["import_statement", "export_statement"]).length > 0 || /\brequire\(/.test(program.text);
}

function localNames(program: ProgramTree): { name: Node; declaration: Node }[] {
  return program
    .all(["variable_declarator", "let_declaration", "short_var_declaration", "var_spec"])
    .flatMap((declaration) => {
      const end = declaration.children.find(({ type }) => /^:?=$|^:$/.test(type))?.place;
      const names = declaration.children
        .slice(0, end)
        .flatMap((each) => (each.type === "expression_list" ? each.children : [each]))
        .filter(({ type }) => type === "identifier");
      return names.map((name) => ({ name, declaration }));
    });
}

function variables(program: ProgramTree, uses: Uses): Unused[] {
  const root = program.root;
  const routines = program.inherited(root, (node, outer) => (isRoutine(node, program) ? node : outer));
  const isScript = /script$/.test(program.language.name);
  const ownsGlobals = isScript && isModule(program);
  return localNames(program).flatMap(({ name, declaration }): Unused[] => {
    let statement = declaration;
    while (/decl/.test(statement.parent!.type) && !statement.parent!.type.endsWith("_list"))
      statement = statement.parent!;
    const holder = statement.parent!;
    const isLocal = BLOCKS.has(holder.type) || CASES.has(holder.type) || (holder === root && ownsGlobals);
    if (!isLocal || childOf(statement, "using") || statement.type === "ambient_declaration") return [];
    // `var` reaches the whole function, a case's variable the cases after it, and Go's `:=` may reuse a name.
    const isWide =
      (isScript && childOf(statement, "var")) || CASES.has(holder.type) || program.language.name === "go";
    const scope = isWide ? routines[name.index]! : holder;
    if (scope === root && !ownsGlobals) return [];
    if (name.text.startsWith("_") || uses.isRead(name, scope)) return [];
    const value = declaration.children.at(-1)!;
    if (isRoutine(value, program)) return [unused("function", name)];
    const hasEffect =
      uses.isMentioned(name, scope) ||
      program
        .within(declaration)
        .some(({ type }) => CALLS.has(type) || /^(new|await|yield|\+\+|--|<-)$/.test(type));
    return [{ ...unused("variable", name), hasEffect }];
  });
}

/** Whether no other file, and no framework, can reach a member or a function. */
function privacyTest(program: ProgramTree): (node: Node) => boolean {
  const { text, language } = program;
  const modifiers = (node: Node): string[] =>
    node.children
      .flatMap((each) => (/^modifiers?$/.test(each.type) ? each.children : [each]))
      .map(({ type }) => type);
  const isMarked = (node: Node): boolean =>
    modifiers(node).some((type) => /annotation|attribute_list/.test(type));
  if (language.name === "java" || language.name === "csharp") {
    const isShared = /\bpartial\s+class\b|\bMonoBehaviour\b|\bnative\b/.test(text);
    const marked = new Set(program.all(["class_declaration"]).filter(isMarked));
    return (node) =>
      !isShared &&
      modifiers(node).includes("private") &&
      !isMarked(node) &&
      !marked.has(node.parent!.parent!);
  }
  const isWhole = /^(func|fn) main\(/m.test(text) && !/^\s*(pub )?mod \w+;/m.test(text);
  if (language.name === "go") return ({ type }) => isWhole && type === "function_declaration";
  if (language.name === "rust")
    return (node) =>
      isWhole &&
      !node.parent!.parent &&
      !childOf(node, "visibility_modifier") &&
      siblingOf(node, -1)?.type !== "attribute_item";
  const ownsGlobals = isModule(program);
  return ({ type, parent }) =>
    type.endsWith("function_declaration") &&
    (parent!.parent ? BLOCKS.has(parent!.type) && parent!.parent.type !== "if_statement" : ownsGlobals);
}

function members(program: ProgramTree, uses: Uses): Unused[] {
  const isPrivate = privacyTest(program);
  return program
    .all([...program.language.structure.functions, "field_declaration"])
    .filter((node) => node.type !== "constructor_declaration" && isPrivate(node))
    .flatMap((node) => {
      const isField = node.type === "field_declaration";
      const declarators = (childOf(node, "variable_declaration") ?? node).children.filter(
        ({ type }) => type === "variable_declarator",
      );
      const names = isField ? declarators.map(({ children }) => children[0]) : [routineName(node)];
      return names.flatMap((name): Unused[] => {
        if (!name || CALLED_BY_OTHERS.test(name.text)) return [];
        if (!isField && name.text.startsWith("_")) return [];
        if (uses.isMentioned(name, program.root, isField ? name : node)) return [];
        const hasEffect =
          isField && program.within(node).some(({ type }) => CALLS.has(type) || type === "new");
        return [{ ...unused(isField ? "variable" : "function", name), hasEffect }];
      });
    });
}

export function unusedByName(program: ProgramTree): Unused[] {
  if (/\beval\(/.test(program.text)) return [];
  const uses = new Uses(program);
  return [...unusedImports(program, uses), ...members(program, uses), ...variables(program, uses)];
}
