import { childOf, type Node, siblingOf } from "../../../syntax/tree.ts";
import type { Unused } from "../findings.ts";
import { partsOf } from "../grammar.ts";
import type { ProgramTree } from "../program.ts";
import { type Uses, unused } from "./uses.ts";

/** Any other capitalised name may be a trait, which is used without being named. */
const RUST_NON_TRAIT: RegExp =
  /^([a-z_]\w*|(Hash|BTree)(Map|Set)|VecDeque|BinaryHeap|LinkedList|Ordering|Reverse|File|Path|PathBuf|Buf(Read|Writ)er|Rc|Arc|RefCell|Mutex|Duration|Instant)$/;

/** The names that one import brings in, where a use has to spell them out. */
function importedBy(statement: Node, program: ProgramTree): Node[] {
  const isLast = (node: Node): boolean => /^[,;}]$|^from$/.test(siblingOf(node, 1)?.type ?? ";");
  const lastNames = (node: Node): Node[] => {
    const all = program.within(node);
    const nextLeaf = ({ index }: Node): Node | undefined => program.nodes[index + 1];
    return all.filter(
      (each) =>
        each.type === "identifier" && isLast(each) && !/^(\.|::|as)$/.test(nextLeaf(each)?.type ?? ""),
    );
  };
  switch (program.language.name) {
    case "java":
      return lastNames(statement);
    case "rust":
      return childOf(statement, "visibility_modifier") || siblingOf(statement, -1)?.type === "attribute_item"
        ? []
        : lastNames(statement).filter((name) => RUST_NON_TRAIT.test(name.text));
    case "go": {
      const [first, path] = partsOf(statement);
      if (path) return first!.type === "package_identifier" ? [first!] : [];
      // Only a one-word path is sure to be the package's name.
      return /^"[a-z]+"$/.test(first!.text) ? [first!.children[1]!] : [];
    }
    default:
      // JSX is compiled into calls of these.
      return lastNames(statement).filter((name) => !/^(React|h|jsx|Fragment)$/.test(name.text));
  }
}

export function unusedImports(program: ProgramTree, uses: Uses): Unused[] {
  const type = { java: "import_declaration", go: "import_spec", rust: "use_declaration" }[
    program.language.name
  ];
  const comments = program.comments.map((comment) => program.textOf(comment));
  const documented = new Set(
    comments.filter((text) => text.startsWith("/**")).flatMap((text) => text.match(/\w+/g) ?? []),
  );
  if (/^\s*(pub )?mod \w+;/m.test(program.text)) return [];
  return program.all([type ?? "import_statement"]).flatMap((statement) =>
    importedBy(statement, program)
      .filter((name) => !documented.has(name.text) && !uses.isMentioned(name, program.root, statement))
      .map((name) => unused("import", name)),
  );
}
