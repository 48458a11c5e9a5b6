import { InputError } from "../../../core/errors.ts";
import { tidyName } from "../../../platform/intake/assemble.ts";
import { withoutFormatEnding } from "../../../platform/intake/tree/format.ts";
import { type ExportContents, type HandIn, joinPieces } from "../hand-in.ts";
import { type ExportLayout, matchPaths } from "./layout.ts";

const FIELD: RegExp = /(\{[^{}]*\}|\*)/;

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Each field ends where the text after it first stands, so no path makes the match slow. */
function toRegExp(pattern: string): RegExp {
  const refuse = (cause: string): InputError =>
    new InputError([
      `--layout ${pattern}: ${cause}.`,
      "Write one file's path with {student} for the name, * for what varies and {file} for the rest: {student}_*_{file}.",
    ]);
  // Text stands at the even places, and fields at the odd ones.
  const pieces = pattern.replaceAll("\\", "/").replace(/\/$/, "").split(FIELD);
  if (pieces.filter((piece) => piece === "{student}").length !== 1) throw refuse("it needs {student}, once");
  const source = pieces.map((piece, index) => {
    if (index % 2 === 0) return escaped(piece);
    const [next, isLast] = [pieces[index + 1]!, index === pieces.length - 2];
    if (piece === "{file}") {
      if (!isLast) throw refuse("{file} must come last");
      return `(?<file>.+${escaped(next)}$)`;
    }
    if (piece !== "*" && piece !== "{student}") throw refuse(`${piece} is not a field`);
    if (next === "" && !isLast) throw refuse("two fields have nothing between them");
    const letter = next === "" ? "[^/]" : `(?:(?!${escaped(next)})[^/])`;
    return piece === "*" ? `${letter}*` : `(?<student>${letter}+)`;
  });
  const end = pieces.at(-2) === "{file}" ? source.slice(0, -1) : [...source, "(?:/(?<file>.+))?$"];
  return new RegExp(`^${end.join("")}`, "i");
}

/** The layout that the user states, such as `{student}_*_{file}`. */
export function statedLayout(pattern: string): ExportLayout {
  const expression = toRegExp(pattern);
  return {
    name: "Stated layout",
    async read(level): Promise<ExportContents | undefined> {
      const pieces = matchPaths(level, [expression])?.map(({ fields, part }): HandIn => {
        const name = withoutFormatEnding(fields.student!);
        const segments = part.segments.length > 0 ? part.segments : part.found.segments.slice(-1);
        return { people: [{ name, key: tidyName(name).toLowerCase() }], parts: [{ ...part, segments }] };
      });
      const handIns = joinPieces(pieces ?? []);
      // A single student would be a folder that wraps the class.
      return handIns.length > 1 ? { handIns } : undefined;
    },
  };
}
