import { groupedBy } from "../../../core/lists.ts";
import { wordSet } from "../../../syntax/language.ts";
import { countIn } from "../../../syntax/spans.ts";
import { childOf, type Node } from "../../../syntax/tree.ts";
import type { Removable } from "../findings.ts";
import { type Declared, declaratorsOf } from "./declarations.ts";
import type { CFile } from "./file.ts";
import { purityIn } from "./purity.ts";
import { wordsAmong } from "./tokens.ts";
import type { Types } from "./types.ts";

export interface Variable extends Removable {
  readonly owner: Node;
}

const SHAPES: ReadonlySet<string> = wordSet("array_declarator pointer_declarator");
/** Words that can give a definition an effect of its own. */
export const SPECIAL: RegExp = /^(?:extern|volatile|friend|asm|thread_local|__(?!int\d).*|_[A-Z].*)$/;

/** The variables whose declarations do nothing but declare them. */
export function inertVariables(file: CFile, types: Types): Variable[] {
  const isPure = purityIn(file, types);
  const special = file.macros.leadingTo(({ uses }) => uses.some((word) => SPECIAL.test(word)));
  const allocates = file.isCpp && /\boperator\s*new\b/.test(file.tree.text);
  const isTypeWord = (word: string): boolean =>
    file.declared.get(word)?.every(({ isType }) => isType) ?? (file.isDefined(word) || word === "FILE");
  const isInert = ({ name, owner, declarator, type, shape }: Declared): boolean => {
    if (!type || !shape.every((each) => SHAPES.has(each)) || file.macros.byName.has(name)) return false;
    const tokens = file.tokensIn(declarator);
    const words = wordsAmong([...file.tokensIn(type), ...tokens]);
    if (words.some((word) => SPECIAL.test(word) || special.has(word))) return false;
    // The value is checked below to be a number or a literal, unless braces make it a list.
    const isAuto = /^(?:(?:static|const|constexpr)\s+)*auto\s*$/.test(
      file.tree.text.slice(type.start, type.end),
    );
    const kind = isAuto && !declarator.text.includes("{") ? "real" : types.ofType(type);
    const hasValue = declarator.type === "init_declarator";
    // C has no constructors, so any type will do that is certainly a type.
    const isBare = !file
      .tokensIn(type)
      .some(({ text }) => text === "{" || text === "(" || file.macros.byName.has(text));
    const isPlainC = !file.isCpp && isBare && wordsAmong(file.tokensIn(type)).every(isTypeWord);
    if (kind === "none" || (kind === "unknown" && !isPlainC)) return false;
    if (kind === "inert" && (allocates || (hasValue && !childOf(declarator, "string_literal")))) return false;
    const brackets = file.tree
      .nodesIn(declarator)
      .filter(({ type, parent }) => /^[[\]=*]$/.test(type) && parent?.type.endsWith("declarator"));
    const own = new Set(brackets.map(({ start }) => start));
    const named = tokens.find(({ text }) => text === name);
    return file.isPlain(owner) && isPure(tokens.filter((token) => token !== named && !own.has(token.start)));
  };
  const lists = new Map<Node, Removable["list"]>();
  return [...file.declared.values()]
    .flat()
    .filter(
      ({ owner }) =>
        owner.type === "declaration" && /^(?:translation_unit|compound_statement)$/.test(owner.parent!.type),
    )
    .filter((declared) => isInert(declared))
    .map(({ name, owner, declarator, type }) => {
      if (!lists.has(owner))
        lists.set(owner, {
          statement: { start: owner.start, end: owner.end },
          items: declaratorsOf(owner).map(({ start, end }) => ({ start, end })),
        });
      const typeWords = wordsAmong(file.tokensIn(type!));
      const kind = typeWords.includes("const") || typeWords.includes("constexpr") ? "constant" : "variable";
      const uses = [...typeWords, ...wordsAmong(file.tokensIn(declarator))];
      return {
        kind,
        name,
        start: declarator.start,
        end: declarator.end,
        list: lists.get(owner),
        uses,
        owner,
      };
    });
}

/** The variables that are declared in a block, and named nowhere in the rest of it, nor by any macro. */
export function unusedLocals(file: CFile, variables: readonly Variable[]): Variable[] {
  const mentions = groupedBy(file.lexed.all, ({ text }) => text);
  const inMacros = new Set(file.macros.live.flatMap(({ uses }) => uses));
  return variables.filter(({ name, end, owner }) => {
    const block = owner.parent!;
    if (block.type !== "compound_statement" || block.parent?.type === "parenthesized_expression")
      return false;
    const rest = { start: end, end: block.end };
    const isReached =
      inMacros.has(name) ||
      (file.hasOwnHeaders && (file.hasOpaqueIn(rest) || countIn(file.lexed.directives, rest) > 0));
    return !isReached && countIn(mentions.get(name)!, rest) === 0;
  });
}
