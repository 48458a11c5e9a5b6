import { analyse, hasFullAnalysis } from "./analyse.ts";
import { unreachableInC } from "./c/unreachable.ts";
import type { Unreachable } from "./findings.ts";
import { jumpOf, statementLists } from "./grammar.ts";
import type { ProgramTree } from "./program.ts";
import { unreachableInPython } from "./python/unreachable.ts";

/** These can be reached or used from elsewhere, wherever they stand. A `break` that closes a case is a convention. */
const DECLARED_ANYWHERE: RegExp =
  /^(labeled_|preproc_|local_function|(generator_)?function_|type_alias|interface_|variable_declaration|break_)|_item$|^(use_declaration|macro_definition)$/;

/** For a language with no analysis of its own, where nothing shows that the code can be deleted. */
function afterJumps(program: ProgramTree): Unreachable[] {
  return statementLists(program).flatMap((list): Unreachable[] => {
    const jump = list.findIndex(jumpOf);
    const rest = jump < 0 ? [] : list.slice(jump + 1);
    const stop = rest.findIndex(({ type }) => DECLARED_ANYWHERE.test(type));
    const dead = stop < 0 ? rest : rest.slice(0, stop);
    return dead[0]
      ? [{ start: dead[0].start, end: dead.at(-1)!.end, cause: "jump", isRemovable: false }]
      : [];
  });
}

/** The statements that can never run. */
export function unreachableIn(program: ProgramTree): Unreachable[] {
  if (!hasFullAnalysis(program)) return afterJumps(program);
  const analysis = analyse(program.file);
  if (typeof analysis === "string") return [];
  return analysis.c ? unreachableInC(analysis.c.file) : unreachableInPython(analysis.python!);
}
