import ignore from "ignore";

/** `ignore` backtracks over each `**` before a name, so a repository's pattern with many could take for ever. */
const MOST_GLOBSTARS = 3;

function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const options = { ignoreCase: false, allowRelativePaths: true };
  const rules = ignore(options).add([...patterns]);
  // An instance remembers every path that it has tested, which for many rules and files would fill the memory.
  return (path) => ignore(options).add(rules).ignores(path);
}

/** A leading `!` or `#` has a meaning in `.gitignore` that it does not have here. */
function literalStart(pattern: string): string {
  return pattern.replace(/^[!#]/, "\\$&");
}

/** Matches as `.gitattributes` does: a pattern that names a folder does not match the files in it. */
export function attributeMatcher(pattern: string): (path: string) => boolean {
  const names = pattern.split("/").map((name) => (/^\*{2,}$/.test(name) ? "**" : name));
  const globstars = names.filter((name, at) => name === "**" && names[at + 1] && names[at + 1] !== "**");
  if (globstars.length > MOST_GLOBSTARS) return () => false;
  return matcherOf([literalStart(pattern), "!*/"]);
}

/** Matches as `.gitignore` does: a pattern that names a folder also matches the files in it. */
export function exclusionMatcher(patterns: readonly string[]): (path: string) => boolean {
  return matcherOf(patterns.map((pattern) => literalStart(pattern.replace(/^\.\//, "/"))));
}
