import { wordList } from "../../syntax/language.ts";
import { languages, unparsedLanguages } from "../../syntax/languages.ts";

/** The extensions that labels keep. Any other ending may be a name, as in `lab4.diego`. */
const EXTENSIONS: ReadonlySet<string> = new Set([
  ...[...languages, ...unparsedLanguages].flatMap(({ extensions }) => extensions),
  ...wordList(`
    .ipynb .rmd .qmd .s .asm .pdf .doc .docx .odt .rtf .txt .csv .xlsx .pptx .png .jpg .jpeg .gif .svg .mp4
    .zip .tar .gz .tgz .7z .rar .jar .class .o .exe .out .pyc .log
  `),
]);

export interface PathLabellerInput {
  /** The paths that the instructor gave, each with what to show for it. */
  readonly roots: ReadonlyMap<string, string>;
  /** The pseudonym of whoever handed a path in, where that is known. */
  readonly ownerOf: (path: string) => string | undefined;
}

/** Gives labels such as `lab3.zip/student-007/file-2.py`, with nothing that a student chose. A path keeps its label. */
export function createPathLabeller({ roots, ownerOf }: PathLabellerInput): (path: string) => string {
  const labels = new Map(roots);
  const counts = new Map<string, number>();
  const rootOf = (path: string): string | undefined => {
    for (let end = path.lastIndexOf("/"); end > 0; end = path.lastIndexOf("/", end - 1))
      if (roots.has(path.slice(0, end))) return roots.get(path.slice(0, end));
    return undefined;
  };
  return (path) => {
    if (!labels.has(path)) {
      const folder = [rootOf(path), ownerOf(path)].flatMap((name) => (name ? `${name}/` : [])).join("");
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
      const extension = /\.\w+$/.exec(path)?.[0].toLowerCase() ?? "";
      labels.set(path, `${folder}file-${counts.get(folder)}${EXTENSIONS.has(extension) ? extension : ""}`);
    }
    return labels.get(path)!;
  };
}

/** A path's label without its folders. */
export function fileLabel(label: string): string {
  return label.slice(label.lastIndexOf("/") + 1);
}
