import { wordSet } from "../../../syntax/language.ts";
import type { Span } from "../../../syntax/parser.ts";
import type { Declared } from "./declarations.ts";
import type { CFile } from "./file.ts";
import { LIBRARY_NAMES } from "./library.ts";
import type { Token } from "./tokens.ts";

/** These go from the most specific to the least. Making and destroying an "inert" value has no effect that a program can see. */
const KINDS = ["none", "bool", "integer", "real", "inert", "unknown"] as const;

export type TypeKind = (typeof KINDS)[number];

const WORDS: readonly (readonly [TypeKind, ReadonlySet<string>])[] = [
  ["none", wordSet("const constexpr static register inline std ::")],
  ["bool", wordSet("bool _Bool")],
  [
    "integer",
    wordSet(`char short int long signed unsigned size_t __int64 __int128 int8_t int16_t int32_t int64_t uint8_t
      uint16_t uint32_t uint64_t`),
  ],
  ["real", wordSet("float double")],
  [
    "inert",
    wordSet(`string vector deque list set multiset map multimap unordered_set unordered_map queue priority_queue
      stack pair tuple array bitset complex greater less < > >> ,`),
  ],
];
const DEEPEST_ALIAS: number = 50;

function widest(kinds: readonly TypeKind[]): TypeKind {
  return KINDS[kinds.reduce((rank, kind) => Math.max(rank, KINDS.indexOf(kind)), 0)]!;
}

function agreed(kinds: readonly TypeKind[]): TypeKind {
  return kinds.length > 0 && kinds.every((kind) => kind === kinds[0]) ? kinds[0]! : "unknown";
}

export function isArithmetic(kind: TypeKind): boolean {
  return kind === "bool" || kind === "integer" || kind === "real";
}

/** Types by name. Scopes play no part: a name has a type only if all its declarations in the file agree. */
export class Types {
  private readonly file: CFile;
  private readonly words = new Map<string, TypeKind>();
  private readonly values = new Map<string, TypeKind>();
  /** Names that a macro may declare. */
  private readonly uncertain = new Set<string>();
  private depth = 0;

  constructor(file: CFile) {
    this.file = file;
    const mayDeclare = ({ kind, text }: Token): boolean => kind === "word" || /^(?:[*&>,]|&&|>>)$/.test(text);
    for (const { body, parameters } of file.macros.live) {
      for (const [index, { text }] of body.entries()) {
        if (index > 0 && mayDeclare(body[index - 1]!) && !parameters?.includes(text))
          this.uncertain.add(text);
      }
    }
    const declaring = file.macros.leadingTo(({ body, parameters }) =>
      body.some(({ text }, index) => parameters?.includes(text) && index > 0 && mayDeclare(body[index - 1]!)),
    );
    if ([...declaring].some((name) => file.macros.liveWords.has(name)))
      for (const { text } of file.macroArguments) this.uncertain.add(text);
  }

  ofType(span: Span | undefined): TypeKind {
    return span ? this.ofTokens(this.file.tokensIn(span)) : "unknown";
  }

  ofWord(word: string): TypeKind {
    const known = this.words.get(word);
    if (known) return known;
    const builtIn = WORDS.find(([, words]) => words.has(word))?.[0] ?? "unknown";
    if (this.depth > DEEPEST_ALIAS) return "unknown";
    // Within its own expansion, as in `#define double long double`, a word means what it did before.
    this.words.set(word, builtIn);
    this.depth++;
    const meanings = [
      ...(this.file.macros.byName.get(word) ?? []).map(({ body, parameters }) =>
        parameters ? "unknown" : this.ofTokens(body),
      ),
      ...(this.file.declared.get(word) ?? [])
        .filter(({ isType }) => isType)
        .map((alias) => this.ofDeclared(alias, [])),
    ];
    this.depth--;
    this.words.set(word, meanings.length > 0 ? agreed(meanings) : builtIn);
    return this.words.get(word)!;
  }

  /** The type of `name` once it is subscripted or called as `shape` says. */
  ofValue(name: string, shape: readonly string[] = []): TypeKind {
    const key = `${name} ${shape}`;
    if (!this.values.has(key)) {
      const isOverloaded = shape.includes("function_declarator") && LIBRARY_NAMES.has(name);
      const isHidden =
        this.uncertain.has(name) ||
        this.file.macros.byName.has(name) ||
        this.file.hasOwnHeaders ||
        isOverloaded;
      const all = isHidden ? [] : (this.file.declared.get(name) ?? []);
      this.values.set(
        key,
        agreed(all.map((each) => (each.isType ? "unknown" : this.ofDeclared(each, shape)))),
      );
    }
    return this.values.get(key)!;
  }

  private ofDeclared(declared: Declared, shape: readonly string[]): TypeKind {
    const own = declared.shape.filter((type) => type !== "reference_declarator" || declared.isType);
    return own.join() === shape.join() ? this.ofType(declared.type) : "unknown";
  }

  private ofTokens(tokens: readonly Token[]): TypeKind {
    return widest(tokens.map(({ kind, text }) => (kind === "number" ? "inert" : this.ofWord(text))));
  }
}
