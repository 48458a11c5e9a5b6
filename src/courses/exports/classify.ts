import { dirname } from "node:path";
import { codeLanguages, isAccessory, isAskedFor, isPaperwork } from "../../platform/intake/code.ts";
import type { FoundSource } from "../../platform/intake/finding.ts";
import { readsAsProse } from "../../platform/intake/report/recognition.ts";
import { junkFileReason } from "../../platform/intake/tree/junk.ts";
import { canonicalLanguage } from "../../syntax/chosen-language.ts";
import { generatedIn } from "./generated.ts";
import type { Part } from "./hand-in.ts";
import { NOT_CODE } from "./walk-export.ts";

/** A part that counts, or the reason why it does not. */
export type ClassifiedPart =
  | (Part & { readonly found: FoundSource; readonly language: string; readonly reason?: undefined })
  | (Part & { readonly language?: undefined; readonly reason: string });

const TEXT: RegExp = /\.txt$|^[^.]*$/i;
const UNKNOWN_EXTENSION: string = `${NOT_CODE} by its extension; if it is, name its language with --language`;

/** Tells source code from the rest in each of a class's submissions. */
export function classify(submissions: readonly (readonly Part[])[], chosen?: string): ClassifiedPart[][] {
  const fallback = chosen && canonicalLanguage(chosen);
  const screened = submissions.map((parts) => withReasons(parts, fallback));
  const sources = screened.flatMap((parts, index) =>
    parts.flatMap(({ found, segments, reason }) =>
      reason === undefined && found.kind === "file" ? [{ path: [index, ...segments].join("/"), found }] : [],
    ),
  );
  const languages = new Map(
    codeLanguages(sources, fallback).map((language, index) => [sources[index]!.found, language]),
  );
  const languageOf = ({ found }: Part): string | undefined => languages.get(found as FoundSource);
  const isProgram = (part: Part): boolean => !isAccessory(languageOf(part) ?? "html");
  const withProgram = screened.filter((parts) => parts.some(isProgram)).length;
  const withCode = screened.filter((parts) => parts.some(languageOf)).length;
  const accessoriesCount = 2 * withProgram <= withCode;

  // Beside a program, a file of no known kind is its data, unless it is the program that is unusual in the class.
  const withOtherProgram = screened.filter((parts) =>
    parts.some((part) => isProgram(part) && languageOf(part) !== fallback),
  ).length;
  const programsAreUsual = 2 * withOtherProgram >= screened.length;

  return screened.map((parts) => {
    const hasOwnCode =
      parts.some((part) => languageOf(part) === fallback) || (programsAreUsual && parts.some(isProgram));
    return parts.map((part): ClassifiedPart => {
      const { found, segments, reason } = part;
      if (reason !== undefined || found.kind !== "file")
        return { found, segments, reason: reason ?? NOT_CODE };
      const isText = found.language !== undefined || TEXT.test(segments.at(-1) ?? "");
      const mayBeCode = found.language === undefined && !hasOwnCode && !readsAsProse(found.source);
      const language = languageOf(part) ?? (mayBeCode ? fallback : undefined);
      if (language === undefined)
        return { found, segments, reason: isText || fallback ? NOT_CODE : UNKNOWN_EXTENSION };
      if (accessoriesCount || !isAccessory(language) || language === fallback)
        return { found, segments, language };
      return { found, segments, reason: `${language}, in an assignment that is written in another language` };
    });
  });
}

function withReasons(parts: readonly Part[], language?: string): Part[] {
  // A virtual environment can have any name.
  const environments = parts
    .filter(({ segments }) => segments.length > 1 && segments.at(-1) === "pyvenv.cfg")
    .map(({ found }) => `${dirname(found.path)}/`)
    .filter((folder) => !parts.every(({ found }) => found.path.startsWith(folder)));
  const generatedReason = generatedIn(parts);
  return parts.map((part) => {
    const isInstalled = environments.some((folder) => part.found.path.startsWith(folder));
    const reason = isInstalled ? "installed dependencies" : ownReason(part, generatedReason(part), language);
    return { ...part, reason: part.reason ?? reason };
  });
}

function ownReason(
  { found, segments }: Part,
  generated: string | undefined,
  language?: string,
): string | undefined {
  if (found.kind === "skipped") return found.reason;
  // In a flat export, the walk saw this name only behind the LMS's prefix.
  const name = segments.at(-1) ?? "";
  if (found.kind !== "file") return NOT_CODE;
  return (
    junkFileReason(name) ??
    generated ??
    (isPaperwork(name) && !isAskedFor(name, language) ? NOT_CODE : undefined)
  );
}
