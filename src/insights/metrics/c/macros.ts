import { braceBalance, type DirectiveLine } from "./directives.ts";

interface Macro {
  readonly hasParameters: boolean;
  readonly body: string;
  readonly definedAt: number;
}

/** What a parser is given in place of a macro's name. */
export type StandIn =
  /** It opens loops or branches, whose body follows it. */
  | { readonly kind: "header"; readonly keywords: readonly string[]; readonly opensBlock: boolean }
  /** It needs no semicolon after it. */
  | { readonly kind: "statement" }
  /** It is a piece of syntax, such as `else if` or `<< " " <<`. */
  | { readonly kind: "fragment"; readonly text: string; readonly changesFlow: boolean };

const DEFINITION: RegExp = /^([A-Za-z_$][\w$]*)(\([^)]*\))?(.*)$/s;
const CHANGES_FLOW: RegExp = /(?:^|\W)(?:if|else|for|while|do|switch|case)$|^(?:&&|\|\|)$/;
const DECIDES: RegExp = /\b(?:if|for|while|case|and|or)\b|&&|\|\||\?/;
const FRAGMENT: RegExp =
  /^$|^[<>,=.[]|[-+*/<>,=(&|]$|^(?:return|using|operator|template|typedef)\b|\b(?:inline|register|const|static|constexpr|unsigned)$/;
const LONGEST_BODY = 2000;
const LONGEST_FRAGMENT = 80;
const DEEPEST = 8;

/** Splits `… name(…)` or `… name` into its parts. */
function lastCall(body: string): { before: string; name: string; isCall: boolean } {
  let end = body.length;
  for (let depth = 0; end > 0 && (depth > 0 || (end === body.length && body.endsWith(")"))); end--)
    depth += Number(body[end - 1] === ")") - Number(body[end - 1] === "(");
  const head = body.slice(0, end).trimEnd();
  let start = head.length;
  while (start > 0 && /\w/.test(head[start - 1]!)) start--;
  return { before: head.slice(0, start).trimEnd(), name: head.slice(start), isCall: end < body.length };
}

/** The macros that a file defines. The first definition of a name holds. */
export class Macros {
  private readonly macros = new Map<string, Macro>();
  private readonly headers = new Map<string, readonly string[]>();
  private readonly standIns = new Map<string, StandIn | undefined>();

  constructor(directives: readonly DirectiveLine[], keywords: readonly string[]) {
    for (const { name: directive, rest, end } of directives) {
      const [, name, parameters, body = ""] = (directive === "define" && DEFINITION.exec(rest)) || [];
      if (!name || this.macros.has(name) || (!parameters && keywords.includes(name))) continue;
      const kept = body.length > LONGEST_BODY ? ";" : body.replace(/"[\s"]*/g, '""').trim();
      this.macros.set(name, { hasParameters: parameters !== undefined, body: kept, definedAt: end });
    }
  }

  /** Returns nothing unless the name is a macro at that offset. */
  at(name: string, offset: number): { takesArguments: boolean; standIn?: StandIn } | undefined {
    const macro = this.macros.get(name);
    if (!macro || offset < macro.definedAt) return undefined;
    if (!this.standIns.has(name)) this.standIns.set(name, this.standInFor(name, macro));
    const takesArguments = macro.hasParameters || this.macros.get(macro.body)?.hasParameters === true;
    return { takesArguments, standIn: this.standIns.get(name) };
  }

  private standInFor(name: string, { body, hasParameters }: Macro): StandIn | undefined {
    const keywords = this.headersOf(name, 0);
    if (keywords.length > 0) return { kind: "header", keywords, opensBlock: body.endsWith("{") };
    const isWhole = braceBalance(body) === 0;
    if (isWhole && (/[;}]$/.test(body) || (hasParameters && body === ""))) return { kind: "statement" };
    if (hasParameters || body.length > LONGEST_FRAGMENT) return undefined;
    const changesFlow = CHANGES_FLOW.test(body);
    const isFragment = changesFlow || !isWhole || (FRAGMENT.test(body) && !DECIDES.test(body));
    return isFragment ? { kind: "fragment", text: body, changesFlow } : undefined;
  }

  /** `while` or `if` for each loop or branch that the macro leaves open at its end, outermost first. */
  private headersOf(name: string, depth: number): readonly string[] {
    const macro = this.macros.get(name);
    if (!macro || depth > DEEPEST) return [];
    if (this.headers.has(name)) return this.headers.get(name)!;
    this.headers.set(name, []);
    const found: string[] = [];
    for (let rest = macro.body.replace(/\{$/, "").trimEnd(); found.length < DEEPEST; ) {
      const { before, name: last, isCall } = lastCall(rest);
      const closesDo = last === "while" && /\bdo\b/.test(before);
      const own = isCall && !closesDo && /^(?:for|while|if)$/.test(last);
      const headers = own ? [last === "if" ? "if" : "while"] : this.headersOf(last, depth + 1);
      if (headers.length === 0) break;
      found.unshift(...headers);
      rest = before;
    }
    // `#define rep(...) PICK(__VA_ARGS__, rep3, rep2)(__VA_ARGS__)` chooses a loop by its number of arguments.
    if (found.length === 0 && /\) ?\(__VA_ARGS__\)$/.test(macro.body)) {
      const choices = macro.body.match(/\w+/g)!.map((word) => this.headersOf(word, depth + 1));
      found.push(...(choices.find((headers) => headers.length > 0) ?? []));
    }
    this.headers.set(name, found);
    return found;
  }
}
