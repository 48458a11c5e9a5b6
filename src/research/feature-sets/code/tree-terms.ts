import { indicesByValue, mean, pick } from "../../../core/lists.ts";
import type { ParsedSource } from "../../../syntax/source.ts";
import { escaped } from "../escaped.ts";
import type { TermBag } from "../term-columns.ts";
import { bagOf } from "../word-bag.ts";
import { type CodeListing, withoutStrays } from "./listing.ts";

/** Parents come before their children. An inner node's label is its type, and a leaf's is its text. */
export interface LabelledTree {
  readonly labels: readonly string[];
  readonly parents: readonly number[];
}

/** A comment or a string is one leaf, and would put whole passages into a model. */
const LONGEST_LEAF = 40;
const BRACKETS: ReadonlyMap<string, string> = new Map([
  ["(", "parentheses"],
  ["[", "brackets"],
  ["{", "braces"],
]);

export function isInner({ parents }: LabelledTree, node: number): boolean {
  return parents[node + 1] === node;
}

function leafLabel(text: string): string {
  return escaped(
    withoutStrays(text.slice(0, LONGEST_LEAF))
      .replace(/\p{Cs}/gu, "")
      .trim(),
  );
}

/** Without a parser, the inner nodes are the file and its pairs of brackets. */
function bracketTree({ spellings }: CodeListing): LabelledTree {
  const [labels, parents] = [["file"], [-1]];
  let open = 0;
  for (const word of spellings) {
    const type = BRACKETS.get(word);
    if (type) {
      parents.push(open);
      open = labels.push(type) - 1;
    }
    labels.push(leafLabel(word));
    parents.push(open);
    if (open > 0 && /^[)\]}]$/.test(word)) open = parents[open]!;
  }
  return { labels, parents };
}

export function treeOf({ code: { text, parse } }: ParsedSource, listing: CodeListing): LabelledTree {
  if (!parse) return bracketTree(listing);
  const { typeNames, types, parents, starts, ends } = parse.tree();
  const labels = types.map((type, node) =>
    parents[node + 1] === node ? escaped(typeNames[type]!) : leafLabel(text.slice(starts[node], ends[node])),
  );
  return { labels, parents };
}

/** The root has depth 0. */
export function depthsIn({ parents }: LabelledTree): Int32Array {
  const depths = new Int32Array(parents.length);
  for (let node = 1; node < parents.length; node++) depths[node] = depths[parents[node]!]! + 1;
  return depths;
}

/** The labels of some nodes, with their mean depths. What the parser supplied to mend an error has no text. */
export function bagOfNodes({ labels }: LabelledTree, depths: Int32Array, nodes: readonly number[]): TermBag {
  const labelled = nodes.filter((node) => labels[node] !== "");
  const words = pick(labels, labelled);
  const meanDepth = (places: readonly number[]): number => mean(pick(depths, pick(labelled, places)));
  return { ...bagOf(words), depths: Float32Array.from(indicesByValue(words).values(), meanDepth) };
}
