import { mean, range } from "../../../core/lists.ts";
import type { FeatureSet } from "../../../style/views/feature-set.ts";
import {
  fitTerms,
  TERM_DEFAULTS,
  type TermBag,
  type TermSettings,
  type Terms,
  termColumns,
  termSetter,
  unlessTermSettings,
  type Width,
} from "../term-columns.ts";
import { bagOf } from "../word-bag.ts";
import { greatest, listingOf } from "./listing.ts";
import { bagOfNodes, depthsIn, isInner, treeOf } from "./tree-terms.ts";

/** In the order of a reading's bags and a state's vocabularies. */
const KINDS: readonly { readonly name: string; readonly width: Width }[] = [
  { name: "node", width: 3 },
  { name: "leaf", width: 3 },
  { name: "keyword", width: 1 },
  { name: "pair", width: 1 },
];

type TreeSettings = TermSettings & {
  /** Also the TF of each pair of a parent's type and its child's. */
  readonly pairs: boolean;
};
type Reading = { readonly depth: number; readonly bags: readonly TermBag[] };
/** `depth` is the mean, for a document without code. */
type State = { readonly depth: number; readonly vocabularies: readonly Terms[] };

/** Adebayo, 2024. */
export const syntaxTree: FeatureSet<TreeSettings, Reading | null, State> = {
  name: "syntax-tree",
  summary:
    "The TF, TF-IDF and mean depth of the code's node types and leaves, its keywords' TF, and its depth",
  defaults: { ...TERM_DEFAULTS, pairs: false },
  objection: unlessTermSettings,
  read(source, { pairs }): Reading | null {
    const listing = listingOf(source);
    if (!listing) return null;
    const tree = treeOf(source, listing);
    const { labels, parents } = tree;
    const depths = depthsIn(tree);
    const inner = range(labels.length).filter((node) => isInner(tree, node));
    const leaves = range(labels.length).filter((node) => node > 0 && !isInner(tree, node));
    return {
      depth: greatest(depths),
      bags: [
        bagOfNodes(tree, depths, inner),
        bagOfNodes(tree, depths, leaves),
        bagOf(listing.keywords),
        bagOf(pairs ? inner.slice(1).map((node) => `${labels[parents[node]!]}>${labels[node]}`) : []),
      ],
    };
  },
  fit(readings, _, settings): State {
    const present = readings.filter((reading) => reading !== null);
    return {
      depth: mean(present.map(({ depth }) => depth)),
      vocabularies: KINDS.map((_, kind) =>
        fitTerms(
          present.map(({ bags }) => bags[kind]!),
          settings,
        ),
      ),
    };
  },
  columns: ({ vocabularies }) => [
    { name: "depth", category: "code-tree" },
    ...KINDS.flatMap(({ name, width }, kind) =>
      termColumns(vocabularies[kind]!, width, "code-tree").map((column) => ({
        ...column,
        name: `${name}.${column.name}`,
      })),
    ),
  ],
  transformer({ depth, vocabularies }) {
    const setters = KINDS.map(({ width }, kind) => termSetter(vocabularies[kind]!, width));
    return (reading, set) => {
      set(0, reading?.depth ?? depth);
      let first = 1;
      for (const [kind, bag] of reading?.bags.entries() ?? []) {
        setters[kind]!(bag, (column, value) => set(first + column, value));
        first += KINDS[kind]!.width * vocabularies[kind]!.words.length;
      }
    };
  },
};
