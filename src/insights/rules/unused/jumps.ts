import type { Span } from "../../../syntax/parser.ts";
import { jumpOf, statementLists } from "../grammar.ts";
import type { Program } from "../program.ts";

const DECLARED_ANYWHERE: RegExp =
  /^(labeled_|preproc_|local_function|(generator_)?function_|type_alias|interface_|variable_declaration|break_)|_item$|^(use_declaration|macro_definition)$/;

/** What follows a jump in its block, up to anything that can be reached or used from elsewhere. */
export function afterJumps(program: Program): Span[] {
  return statementLists(program).flatMap((list) => {
    const jump = list.findIndex(jumpOf);
    const rest = jump < 0 ? [] : list.slice(jump + 1);
    const stop = rest.findIndex(({ type }) => DECLARED_ANYWHERE.test(type));
    const dead = stop < 0 ? rest : rest.slice(0, stop);
    return dead[0] ? [{ start: dead[0].start, end: dead.at(-1)!.end }] : [];
  });
}
