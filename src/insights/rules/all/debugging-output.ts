import type { Node } from "../../../syntax/tree.ts";
import { siblingOf } from "../../../syntax/tree.ts";
import {
  bare,
  branchingOf,
  CALLS,
  HANDLERS,
  isBranching,
  jumpOf,
  parts,
  statementsOf,
} from "../../analysis/grammar.ts";
import type { Program } from "../../analysis/program.ts";
import { isRoutine, nameOf } from "../../analysis/routines.ts";
import type { Finding, Rule } from "../rule.ts";

/** A statement longer than this is no quick look at a value. */
const LONGEST = 400;
/** In nodes. */
const LARGEST_TOOL = 250;
const TOOL: RegExp =
  /^(debugger\b|breakpoint\(\)|i?pdb\.set_trace\(|dbg!|console\.(debug|trace)\(|Debugger\.Break\()/;
const OWN_TOOL: RegExp = /^_?(debug|dbg|deb|dprint|debug_?print)\w{0,3}$/i;
const TO_ERRORS: RegExp =
  /^((std::)?(cerr|clog)\s*<<|fprintf\s*\(\s*stderr|System\.err\.print|sys\.stderr\.write|print\s*\(.*file\s*=\s*(sys\.)?stderr|eprint(ln)?!|Console\.Error\.Write|fmt\.Fprint\w*\(os\.Stderr)/s;
const TO_OUTPUT: RegExp =
  /^((std::)?cout\s*<<|(printf|puts|print|println|print!|println!|console\.log|System\.out\.print\w*|Console\.Write\w*|fmt\.Print\w*)\s*\()/;
const MARKER: RegExp = /^\W*(debug|dbg)\b(?! [a-z]{2,} )|^\W*((got|reached|i ?am|i'm) )?here\W*\d*\W*$/i;
/** What speaks of trouble, or keeps the user informed, is meant to stay. */
const MEANT: RegExp =
  /err|fail|warn|usage|invalid|exception|cannot|fatal|unknown|missing|time|elapsed|case|test|progress|done|msg|message|help/i;
const SWITCH: RegExp = /debug|dbg|verbose|trace|local|log/i;
const STRING: RegExp = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
const PLACEHOLDER: RegExp = /%[-+ #\d.]*l*[a-z]|\$?\{[^}]*\}|\\[nt]/g;

/** Code that runs only when asked for, or that is itself the means of debugging or of reporting trouble. */
function isDeliberate(node: Node, program: Program): boolean {
  if (HANDLERS.has(node.type) || /^preproc_(if|el)/.test(node.type)) return true;
  const name = isRoutine(node, program) ? nameOf(node) : undefined;
  if (name)
    return /deb|dbg|print|log|err|dump|trace|show|warn|usage|die|fatal|<</i.test(program.textOf(name));
  if (!isBranching(node) || node.broken) return false;
  const { start, end } = branchingOf(node).condition;
  return SWITCH.test(program.text.slice(start, Math.min(end, start + LONGEST)));
}

/** Bare values, or values behind labels such as "i = ", and no sentence. */
function isDump(code: string): boolean {
  const texts = (code.match(STRING) ?? []).map((text) => text.slice(1, -1).replace(PLACEHOLDER, " "));
  const words = texts.join(" ").replace(/[\w.[\]()]+\s*[=:]/g, "");
  const rest = code
    .replace(STRING, "")
    .replace(
      /\b(std|fixed|setprecision|cerr|clog|endl|f?e?print(ln|f)?|Fprint\w*|stderr|Stderr|System|err|sys|write|file|os|fmt|Console|Error|Write\w*)\b/g,
      "",
    );
  const hasValue = /[a-z]/i.test(rest) || /\{\w/.test(code);
  return hasValue && !/[a-z]{3}/i.test(words) && !MEANT.test(`${texts.join(" ")} ${rest}`);
}

/** A function that only shows what it is given is a tool. Its calls are the debugging. */
function showsItsArguments(routine: Node | undefined, statement: Node, program: Program): boolean {
  if (!routine || routine.last - routine.index > LARGEST_TOOL) return false;
  const nodes = program.within(routine);
  const body = routine.children.at(-1)!;
  const namesIn = (some: Node[]): string[] =>
    some.filter(({ type }) => type === "identifier").map((name) => program.textOf(name));
  const given = namesIn(nodes.filter(({ index }) => index < body.index)).slice(1);
  const returns = nodes.some((node) => node.type === "return_statement" && parts(node).length > 1);
  return (
    routine.parent?.type === "template_declaration" ||
    (!returns &&
      namesIn(program.within(statement)).some((name) => given.includes(name)) &&
      statementsOf(body).length <= 3)
  );
}

function givesUpNext(statement: Node, program: Program): boolean {
  const next = siblingOf(statement, 1);
  if (!next) return false;
  const start = program.text.slice(next.start, Math.min(next.end, next.start + 40));
  return (
    /^(throw|raise)$/.test(jumpOf(next) ?? "") || /^[\w.:]*(exit|abort|panic)\b|^return -?[1-9]/i.test(start)
  );
}

/** Macros and functions of this file that are named for debugging. Another's `debug` is likely a logger's. */
function ownTools(program: Program): Set<string> {
  const macros = program.all(["preproc_function_def"]).map(({ children }) => children[1]);
  const functions = program.all(program.language.structure.functions).map(nameOf);
  const names = [...macros, ...functions].flatMap((name) => (name ? program.textOf(name) : []));
  return new Set(names.filter((name) => OWN_TOOL.test(name)));
}

export const debuggingOutput: Rule = {
  name: "debugging-output",
  advice: {
    title: "Debugging output",
    description: "A call to a debugger, or a print that was added to find a fault, is still in the program.",
    remedy: "Delete it, or put it under a debug flag.",
    worth: 6,
    causes: ["lines", "volume"],
    summary: (count) =>
      `${count} statements look like debugging that was left in. Delete them once the program works.`,
  },
  find(program) {
    const deliberate = program.inherited(false, (node, outer) => outer || isDeliberate(node, program));
    const routines = program.inherited<Node | undefined>(undefined, (node, outer) =>
      isRoutine(node, program) ? node : outer,
    );
    const tools = ownTools(program);
    return program.all(["expression_statement", "debugger_statement"]).flatMap((statement): Finding[] => {
      if (statement.broken || deliberate[statement.index] || statement.end - statement.start > LONGEST)
        return [];
      const code = program.textOf(statement);
      const call = bare(statement);
      const isToErrors =
        TO_ERRORS.test(code) || (program.language.name === "go" && code.startsWith("println("));
      const label = code.match(STRING)?.[0].slice(1, -1).replace(/\\n/g, "") ?? "";
      const isDebugging =
        TOOL.test(code) ||
        (CALLS.has(call.type) && tools.has(program.textOf(call.children[0]!))) ||
        ((isToErrors || TO_OUTPUT.test(code)) && MARKER.test(label)) ||
        (isToErrors &&
          isDump(code) &&
          !givesUpNext(statement, program) &&
          !showsItsArguments(routines[statement.index], statement, program));
      const message = "This looks like debugging that was left in. Delete it once the program works.";
      return isDebugging ? [{ at: statement, message }] : [];
    });
  },
};
