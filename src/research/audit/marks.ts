/** Minified code has lines on which these patterns would crawl, and nobody signs those. */
const LONGEST_LINE: number = 400;

const DECLARED: RegExp = /^\s*(?:package|namespace)\s+([\w.\\:]+)\s*(?:[;{]|\/[/*]|$)/;
/** Paths that start with somebody's domain. A standard library's are a matter of style. */
const IMPORTED: RegExp =
  /^\s*import\s+(?:static\s+)?((?:com|org|net|edu|gov|dev|[a-z]{2})(?:\.\w+){2,})[.*]*\s*;|^\s*(?:import\s+)?(?:\w+\s+)?"(\w[\w-]*(?:\.[\w-]+)+\/[\w./-]+)"\s*$/;
const COMMENT: RegExp =
  /(?:^\s*(?:\*\s|--\s|#(?!!|\s*(?:include|define|undef|if|ifn?def|elif|else|endif|pragma|region|endregion)\b|\[))|(?:^|[\s;{})])(?:\/\*|(?<=^\s*|[;{})]\s*)\/\/))(.*)/;
const IDENTITIES: readonly RegExp[] = [
  /(?<![\w.+-])([\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,})\b/i,
  /((?:\/home|\/Users|\\Users)[/\\]+[\w.-]+)/,
  /((?:github\.com|gitlab\.com|bitbucket\.org|twitter\.com|\/profile|\/users?)\/[\w-]+)/,
];
const BYLINE: RegExp =
  /(?:@author\b|__author__\s*=|^\W*authors?\s*:(?!.*[;,]$)|^\s*[/*#]\W*(?:user|handle|student|coder)\s*:|^\W*(?:created|written|coded|made) by\b|^\W*copyright\b)(.*)/i;
const DATE_OR_FILLER: RegExp =
  /\bon \d.*|\ball rights reserved|\(c\)|(?<!\p{L})\d[\d/.:,-]*|[^\p{L}\d@._ -]/giu;

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.length > 3 && line.length <= LONGEST_LINE);
}

/** "org.heron.io" gives itself, "org.heron" and "org": projects differ in how deep their own part starts. */
function prefixesOf(path: string): string[] {
  return [...path.matchAll(/[^./\\:]+/g)].map((part) => path.slice(0, part.index + part[0].length));
}

/** The packages that a file declares, and those of an organisation that it imports. */
export function packagesIn(text: string): string[] {
  return linesOf(text).flatMap((line) => {
    const declared = DECLARED.exec(line)?.[1];
    if (declared !== undefined) return prefixesOf(declared);
    const imported = IMPORTED.exec(line);
    return imported ? prefixesOf(imported[1] ?? imported[2]!).slice(1) : [];
  });
}

/** Bylines, e-mail addresses, home folders and profile links. */
export function identitiesIn(text: string): string[] {
  const found: string[] = [];
  for (const line of linesOf(text)) {
    const name = BYLINE.exec(line)?.[1]?.replace(DATE_OR_FILLER, " ").replace(/\s+/g, " ").trim();
    if (name && /\p{L}{2}/u.test(name)) found.push(name);
    if (!/[@/\\]/.test(line)) continue;
    for (const pattern of IDENTITIES) found.push(...(pattern.exec(line)?.slice(1) ?? []));
  }
  return found;
}

/** Comment lines, with their numbers blanked so that dates do not tell them apart. A handle needs no byline. */
export function commentLinesIn(text: string): string[] {
  return linesOf(text).flatMap((line) => {
    const comment = /[/*#-]/.test(line) ? COMMENT.exec(line)?.[1] : undefined;
    // Code that was commented out is a habit, not a mark.
    if (comment === undefined || !/\p{L}{4}/u.test(comment) || /[;{}]\s*$|\w\(|=\s*\w/.test(comment))
      return [];
    return [
      comment
        .replace(/\d+/g, "0")
        .replace(/^[\s*/#]+|\*\/\s*$/g, "")
        .trim(),
    ];
  });
}
