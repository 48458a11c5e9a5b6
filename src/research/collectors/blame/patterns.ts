/** Stands for any number of items: characters in a name, or names in a path. */
const ANY: unique symbol = Symbol("any");
type Step<Item> = typeof ANY | ((item: Item) => boolean);

/** Goes back only to the last wildcard. A regular expression could take for ever on a repository's pattern. */
function follows<Item>(items: readonly Item[], steps: readonly Step<Item>[]): boolean {
  let next = 0;
  let fallBack: { next: number; at: number } | undefined;
  for (let at = 0; at < items.length; ) {
    const step = steps[next];
    if (step === ANY) fallBack = { next: ++next, at };
    else if (step?.(items[at]!)) [next, at] = [next + 1, at + 1];
    else if (fallBack) [next, at] = [fallBack.next, ++fallBack.at];
    else return false;
  }
  return steps.slice(next).every((step) => step === ANY);
}

function characterStep(token: string): Step<string> {
  if (token === "*") return ANY;
  if (token === "?") return () => true;
  const [, negation, members] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? [];
  if (members === undefined) {
    const literal = token.replace(/^\\/, "");
    return (character) => character === literal;
  }
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return (character) =>
    ranges.some(([, from, to = from]) => character >= from! && character <= to!) !== Boolean(negation);
}

function nameStep(pattern: string): Step<string> {
  if (pattern === "**") return ANY;
  const steps = (pattern.match(/\\.|\[[!^]?.[^\]]*\]|./gsu) ?? []).map(characterStep);
  return (name) => follows([...name], steps);
}

/** A pattern as `.gitattributes` reads it: with no slash, it matches a name at any depth. */
export function pathMatcher(pattern: string): (path: string) => boolean {
  const whole = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
  const steps = whole
    .replace(/\/\*\*$/, "/**/*")
    .split("/")
    .map(nameStep);
  return (path) => follows(path.split("/"), steps);
}

/** As `.gitignore` reads it, so that a folder takes its files along. */
export function exclusionMatcher(pattern: string): (path: string) => boolean {
  const matches = pathMatcher(pattern.replace(/^\.\//, "/").replace(/\/$/, ""));
  return (path) => {
    const names = path.split("/");
    return names.some((_, index) => matches(names.slice(0, index + 1).join("/")));
  };
}
