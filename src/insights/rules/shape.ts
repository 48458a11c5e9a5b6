import { countUpTo } from "../../core/lists.ts";
import type { Node } from "../../syntax/tree.ts";
import { USUAL_LIMITS } from "../metrics/limits.ts";
import { continuesChain, IFS, isStatement, LOOPS, SWITCHES, TERNARIES } from "./grammar.ts";
import type { Program } from "./program.ts";
import { type Routine, routinesOf } from "./routines.ts";
import type { Finding, Rule } from "./rule.ts";

const DEEP = 4;
/** One more is the cyclomatic complexity, so this is the fewest that pass McCabe's limit. */
const MANY_DECISIONS: number = USUAL_LIMITS.cyclomatic;
const LONG = 50;
const WORTH_EXPLAINING = { lines: 20, decisions: 4 };

function opensLevel(node: Node): boolean {
  const { type } = node;
  return LOOPS.has(type) || SWITCHES.has(type) || (IFS.has(type) && !continuesChain(node));
}

/** A `switch` is one decision to a reader, however many cases it has. */
function decisionsIn({ nodes }: Routine): number {
  return nodes.filter((node) => opensLevel(node) || continuesChain(node) || TERNARIES.has(node.type)).length;
}

/** Lines on which a statement starts, so that neither braces, tables of data nor wrapping make a function long. */
function statementLines({ nodes }: Routine, program: Program): number {
  return new Set(nodes.filter(isStatement).map(({ start }) => program.lineOf(start))).size;
}

/** The levels around the routine's most deeply nested statement, from the outside in. */
function deepestLevels({ nodes }: Routine): Node[] {
  const open: Node[] = [];
  const outer = new Map<Node, Node | undefined>();
  let deepest: { node?: Node; depth: number } = { depth: 0 };
  for (const node of nodes.filter(opensLevel)) {
    while (open.length > 0 && open.at(-1)!.last < node.index) open.pop();
    outer.set(node, open.at(-1));
    if (open.push(node) > deepest.depth) deepest = { node, depth: open.length };
  }
  const levels: Node[] = [];
  for (let node = deepest.node; node; node = outer.get(node)) levels.push(node);
  return levels.reverse();
}

export const deepNesting: Rule = {
  name: "deep-nesting",
  title: "Deep nesting",
  worth: 6,
  eases: ["cyclomatic"],
  readsShape: true,
  find: (program) =>
    routinesOf(program).flatMap((routine): Finding[] => {
      const levels = deepestLevels(routine);
      if (levels.length < DEEP) return [];
      const { start } = levels.at(-1)!;
      const inner = levels.slice(1, -1).find((node) => LOOPS.has(node.type));
      const remedy = inner
        ? `Move the loop at line ${program.lineOf(inner.start)} into a function of its own, named for what it does.`
        : `Deal with the simple cases first and leave early, or move the block at line ${program.lineOf(levels[1]!.start)} into a function of its own.`;
      return [
        {
          at: { start, end: start },
          message: `${routine.title} is nested ${levels.length} levels deep here, and a reader has to keep every level in mind. ${remedy}`,
          degree: (levels.length - 2.5) / 2,
        },
      ];
    }),
};

/** The largest loop or branch that is well short of the whole routine. */
function firstToMove(routine: Routine, program: Program): string {
  const whole = routine.nodes.length;
  const size = ({ index, last }: Node): number => last - index;
  const [part] = routine.nodes
    .filter((node) => opensLevel(node) && size(node) < 0.6 * whole && size(node) > 0.1 * whole)
    .filter((node) => program.codeLinesIn(node) >= 4)
    .sort((a, b) => size(b) - size(a));
  return part ? ` Lines ${program.lineOf(part.start)}–${program.lastLineOf(part)} could be the first.` : "";
}

export const complexFunction: Rule = {
  name: "complex-function",
  title: "A function with many decisions",
  worth: 6,
  eases: ["cyclomatic", "difficulty"],
  readsShape: true,
  find: (program) =>
    routinesOf(program).flatMap((routine): Finding[] => {
      const decisions = decisionsIn(routine);
      if (decisions < MANY_DECISIONS) return [];
      const message = `${routine.title} has ${decisions} branches and loops, too many to follow or test at once. Split it into functions that each do one step.${firstToMove(routine, program)}`;
      return [{ at: routine.head, message, degree: (decisions - 2) / MANY_DECISIONS }];
    }),
};

/** So that a function which `metrics` calls hard to follow is not left without advice. */
export const tangledFunction: Rule = {
  name: "tangled-function",
  title: "A function that is hard to follow",
  worth: 4,
  eases: ["cyclomatic", "difficulty"],
  readsShape: true,
  find(program, { functions, topLevel }) {
    const limit = USUAL_LIMITS.cognitive;
    const over = new Map(
      functions
        .filter(({ cognitive }) => cognitive > limit)
        .map((each) => [`${each.line} ${each.endLine}`, each]),
    );
    return routinesOf(program).flatMap((routine): Finding[] => {
      const { node, head, title } = routine;
      const unit = node.parent
        ? over.get(`${program.lineOf(head.start)} ${program.lastLineOf(node)}`)
        : topLevel;
      if (!unit || unit.cognitive <= limit) return [];
      if (decisionsIn(routine) >= MANY_DECISIONS || deepestLevels(routine).length >= DEEP) return [];
      const holdsOthers = node.parent && routine.nodes.length <= node.last - node.index;
      const remedy = holdsOthers
        ? "The functions inside it count too: move out those that can stand alone, or give one of its steps a function."
        : `Name its longer conditions, or give one of its steps a function.${firstToMove(routine, program)}`;
      const message = `${title} has a cognitive complexity of ${unit.cognitive}, where ${limit} is the usual limit. ${remedy}`;
      return [{ at: head, message, degree: unit.cognitive / limit }];
    });
  },
};

export const longFunction: Rule = {
  name: "long-function",
  title: "A long function",
  worth: 4,
  eases: ["lines"],
  readsShape: true,
  find: (program) =>
    routinesOf(program).flatMap((routine): Finding[] => {
      const lines = statementLines(routine, program);
      if (lines < LONG || decisionsIn(routine) >= MANY_DECISIONS) return [];
      const message = `${routine.title} runs to ${lines} lines of statements. Give each of its steps a function with a name, so that it reads as a list of those steps.${firstToMove(routine, program)}`;
      return [{ at: routine.head, message, degree: lines / LONG }];
    }),
};

/** Where a comment on the routine could start: after the code before it, its decorators aside. */
function preamble({ node }: Routine, { nodes }: Program): number {
  let whole = node;
  while (
    /^(decorated_definition|template_declaration|export_statement|variable_declarator|lexical_declaration)$/.test(
      whole.parent?.type ?? "",
    )
  )
    whole = whole.parent!;
  let before = whole.parent?.children[whole.place - 1];
  while (before?.type === "attribute_item") before = before.parent!.children[before.place - 1];
  // The first thing in a file or a class shares the comment at its head.
  return before ? nodes[before.last]!.end : 0;
}

export const unexplainedFunction: Rule = {
  name: "unexplained-function",
  title: "A long function with no explanation",
  worth: 2.5,
  eases: ["comments"],
  readsShape: true,
  summary: (count, names) =>
    `${count} long functions have no word of explanation: ${names}. Say in a sentence what each takes, what it gives back, and the idea behind it.`,
  find(program) {
    const comments = program.parse.comments().map(({ start }) => start);
    return routinesOf(program).flatMap((routine): Finding[] => {
      const { node, title, head } = routine;
      if (statementLines(routine, program) < WORTH_EXPLAINING.lines) return [];
      if (decisionsIn(routine) < WORTH_EXPLAINING.decisions) return [];
      if (countUpTo(comments, node.end) > countUpTo(comments, preamble(routine, program) - 1)) return [];
      const isEntry = !node.parent || /^`main`$/i.test(title);
      const what = isEntry
        ? "what the input looks like, what is printed"
        : "what it takes, what it gives back";
      const message = `${title} is long and has no word of explanation. Say in a sentence or two ${what}, and the idea behind it.`;
      return [{ at: head, message, name: title }];
    });
  },
};
