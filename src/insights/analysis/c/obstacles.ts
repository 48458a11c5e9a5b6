import { wordSet } from "../../../syntax/language.ts";
import { countIn, firstFrom } from "../../../syntax/spans.ts";
import type { CFile } from "./file.ts";
import { CONTROL_WORDS, isUnbalanced } from "./macros.ts";
import { isArithmetic, type Types } from "./types.ts";

const POSITIONS: ReadonlySet<string> = wordSet("__LINE__ __COUNTER__ __builtin_LINE source_location");
/** A macro may redefine these keywords, because the rules check their meaning before relying on it. */
const REDEFINABLE: ReadonlySet<string> = wordSet("bool true false register inline restrict");
const DIRECTIVE_WORDS: ReadonlySet<string> = wordSet("include define ifdef ifndef endif pragma");
/** A trigraph, a digraph for "#", or a line splice inside a word. */
const RESPELLING: RegExp = /\?\?[/=]|^[ \t]*%:|\w\\\n\w/m;

/** Whether the grammar took part of a directive for code, or a keyword for a name. */
function isMisread({ tree, lexed }: CFile): boolean {
  return tree.nodes.some((node) => {
    if (node.type.endsWith("identifier") && CONTROL_WORDS.has(node.text))
      return node.parent?.type.startsWith("preproc") !== true;
    if (node.type === "preproc_arg") return countIn(lexed.tokens, node) > 0;
    if (!/(?:statement|declaration|_definition)$/.test(node.type)) return false;
    return node.start < (lexed.directives[firstFrom(lexed.directives, node.start + 1) - 1]?.end ?? 0);
  });
}

/** Why nothing can be proved about the file, if that is so. */
export function obstacleIn(file: CFile, types: Types): string | undefined {
  const { macros, tree, lexed } = file;
  const position = [...POSITIONS].find((word) => macros.liveWords.has(word));
  if (position) return `it uses ${position}, which an edit could change`;
  const keyword = macros.live.find(({ name }) => {
    if (!tree.language.keywords.includes(name) || REDEFINABLE.has(name) || DIRECTIVE_WORDS.has(name))
      return false;
    return (
      !/^(?:int|long|short|char|float|double|unsigned|signed)$/.test(name) ||
      !isArithmetic(types.ofWord(name))
    );
  });
  if (keyword) return `a macro redefines the keyword ${keyword.name}`;
  const unbalanced = macros.live.find(isUnbalanced);
  if (unbalanced) return `the macro ${unbalanced.name} hides a bracket`;
  const respelling = RESPELLING.exec(tree.text);
  if (respelling) return "it has a trigraph, a digraph or a word that is split over two lines";
  if (lexed.directives.some(({ name }) => name === "line")) return "it numbers its own lines with #line";
  return isMisread(file) ? "its macros hide its syntax" : undefined;
}
