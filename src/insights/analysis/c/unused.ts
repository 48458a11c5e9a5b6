import { groupedBy } from "../../../core/lists.ts";
import { outermost, outside } from "../../../syntax/spans.ts";
import { type Removable, type Unused, unmentioned } from "../findings.ts";
import { macroDefinitions, namedDefinitions, type TopLevelCandidate } from "./definitions.ts";
import type { CFile } from "./file.ts";
import { unusedIncludes } from "./includes.ts";
import { READ_IMPLICITLY } from "./library.ts";
import { pastes } from "./macros.ts";
import type { Types } from "./types.ts";
import { inertVariables, unusedLocals, type Variable } from "./variables.ts";

/** With any of these, a string may name a function, a variable or a macro. */
const NAMING_BY_STRING: RegExp =
  /^(?:_*asm_*|_*alias_*|_*ifunc_*|dlsym|GetProcAddress|p(?:ush|op)_macro|_Pragma)$/;

/** Which names at the top of the file no other file can use. */
function privateNames(file: CFile): "all" | "internal" | "none" {
  if (file.hasOwnHeaders) return "none";
  const functions = [...file.declared.values()]
    .flat()
    .filter(({ owner }) => owner.type === "function_definition" && owner.parent === file.tree.root);
  if (functions.some(({ name }) => name === "main") && !file.macros.byName.has("main"))
    return file.isShared ? "internal" : "all";
  // A header that defined an ordinary function could be included only once.
  const isCompiledAlone = functions.some(
    ({ type }) =>
      !file
        .tokensIn(type!)
        .some(({ text }) => /^(?:static|inline|constexpr)$/.test(text) || file.macros.byName.has(text)),
  );
  const isGuarded = file.lexed.directives.some(
    ({ name, tokens }) => name === "pragma" && tokens[0]?.text === "once",
  );
  return isCompiledAlone && !isGuarded && !file.isShared ? "internal" : "none";
}

function globalDefinitions(file: CFile, variables: readonly Variable[]): TopLevelCandidate[] {
  return variables
    .filter(({ owner, name }) => owner.parent === file.tree.root && !READ_IMPLICITLY.test(name))
    .map(({ owner, ...variable }) => {
      const isConstant = file.isCpp && variable.kind === "constant" && file.tree.text[variable.start] !== "*";
      return { ...variable, isInternal: isConstant || variable.uses.includes("static") };
    });
}

function rootsOf(file: CFile, definitions: readonly Removable[]): string[] {
  const lists = groupedBy(
    definitions.filter(({ list }) => list),
    ({ list }) => `${list!.statement.start}`,
  );
  const wholeStatements = [...lists.values()]
    .filter((some) => some.length === some[0]!.list!.items.length)
    .map(([first]) => first!.list!.statement);
  const includes = file.includes.filter(({ isSystem }) => isSystem).map(({ directive }) => directive);
  const tokens = outside(file.lexed.all, [...definitions, ...wholeStatements, ...includes]);
  const readsStrings = file.lexed.all.some(({ text }) => NAMING_BY_STRING.test(text));
  const quoted = readsStrings
    ? file.lexed.all.flatMap(({ kind, text }) => (kind === "string" && text.match(/\w+/g)) || [])
    : [];
  return [...tokens.map(({ text }) => text), ...quoted];
}

export function unusedInC(file: CFile, types: Types, keepsNames: boolean): Unused[] {
  // A macro that pastes tokens can make any name.
  if (file.macros.live.some(pastes)) return [];
  const variables = inertVariables(file, types);
  // A test that includes the source file sees even its static names and its macros.
  const reach = keepsNames ? "none" : privateNames(file);
  const definitions: Removable[] = (
    reach === "none"
      ? []
      : [...macroDefinitions(file), ...namedDefinitions(file), ...globalDefinitions(file, variables)]
  )
    .filter(({ isInternal }) => isInternal || reach === "all")
    .map(({ isInternal: _, ...definition }) => definition);
  const locals = unusedLocals(file, variables).map(({ owner: _, uses: __, ...unused }) => unused);
  return outermost([
    ...unmentioned(definitions, rootsOf(file, definitions)),
    ...locals,
    ...(reach === "none" ? [] : unusedIncludes(file)),
  ]);
}
