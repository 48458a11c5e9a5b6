import { linkageOf } from "./linkage.ts";

export interface PlacedSource {
  /** With forward slashes. Files of one folder have the same text up to the last. */
  readonly path: string;
  readonly source: string;
}

const C_FAMILY: RegExp = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|inl|ipp|tpp|inc)$/i;
const HEADER: RegExp = /\.(h|hh|hpp|hxx|h\+\+|inl|ipp|tpp|inc|pyi)$/i;
const PYTHON: RegExp = /\.py[wix]?$/i;
/** Jupyter, Quarto, R Markdown and Sweave. Each can run Python, directly or through R's reticulate. */
const NOTEBOOK: RegExp = /\.(ipynb|qmd|rmd|rmarkdown|rnw)$/i;
const ASSEMBLY: RegExp = /\.(s|asm|nasm)$/i;
const JAVA: RegExp = /\.java$/i;
const PYTHON_TEST: RegExp = /^(test_.*|.*_test|conftest)\.py$/;
const C_TEST: RegExp = /^(test|check|grade|autograde|driver)|[-_]tests?\./i;
const INCLUDED: RegExp = /(?<=#[ \t]{0,20}include[ \t]{0,20}["<])[^">\n]+/g;
const IMPORTING: RegExp =
  /\b(?:from[ \t]+[\w.]+[ \t]+)?import\b[ \t]*(?:\([^()]*|(?:\\\n|.)*)|\b(?:import_module|__import__|run_module|import_from_path)\(.*|\b\w+(?=\.pyw?["'])/g;
/** An import whose module is not named by one plain string. */
const IMPORTING_ANY: RegExp =
  /\b(?:import_module|__import__|run_module|run_path|spec_from_file_location|source_python|py_run_file|import_from_path)\((?!\s*["'][\w./]+["']\s*\))/;
/** A notebook can name a script without quotes, as in `%run a.py` and `#| file: a.py`. */
const SCRIPT_NAME: RegExp = /\b\w+(?=\.pyw?\b)/g;
/** An unindented statement that does more than define. */
const PYTHON_ACTS: RegExp = /^(?:(?:if|for|while|with)\b|try:|[\w.]+ ?\()/m;
const NO_MAIN = "it has no main, so it is part of a larger program";

export function mayUseOthers(name: string): boolean {
  return [C_FAMILY, ASSEMBLY, PYTHON, NOTEBOOK, JAVA].some((kind) => kind.test(name));
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function inFolderOf(path: string, name: string): string {
  return `${path.slice(0, path.lastIndexOf("/") + 1)}${name}`;
}

/** Every word that may be the name of a Python module which the file imports or runs. */
function importedWords({ path, source }: PlacedSource): string[] {
  // A Jupyter notebook is JSON, in which a line feed is escaped.
  const text = /\.ipynb$/i.test(path) ? source.replaceAll("\\n", "\n") : source;
  const scripts = NOTEBOOK.test(path) ? text.match(SCRIPT_NAME) : undefined;
  return [...(text.match(IMPORTING) ?? []), ...(scripts ?? [])].join(" ").match(/\w+/g) ?? [];
}

/** Tells whether other files may use a file's names. It goes by their text alone, and says yes when in doubt. */
export class Sharing {
  private readonly paths: ReadonlySet<string>;
  /** Two different texts for each name are enough to find one that is not the file's own. */
  private readonly users: Map<string, PlacedSource[]> = new Map();

  constructor(files: readonly PlacedSource[]) {
    this.paths = new Set(files.map(({ path }) => path));
    for (const file of files) {
      const { path, source } = file;
      if (PYTHON.test(path) || NOTEBOOK.test(path)) {
        for (const word of importedWords(file)) this.add(`import ${word}`, file);
        if (IMPORTING_ANY.test(source))
          this.add(`below ${inFolderOf(path, "").replace(/\btests?\/$/, "")}`, file);
      } else if (ASSEMBLY.test(path)) {
        // Some platforms put an underscore before a C name.
        for (const word of new Set(source.match(/\w+/g)))
          for (const name of [word, word.replace(/^_/, "")])
            if (name !== "main") this.add(`link ${name}`, file);
      } else if (C_FAMILY.test(path)) {
        for (const name of source.match(INCLUDED) ?? []) this.add(`include ${nameOf(name)}`, file);
      } else if (JAVA.test(path)) {
        for (const name of new Set(source.match(/\w+/g))) this.add(`class ${inFolderOf(path, name)}`, file);
      }
    }
    for (const file of files.filter(({ path }) => C_FAMILY.test(path))) {
      const name = nameOf(file.path);
      const role = this.users.has(`include ${name}`) ? "included" : C_TEST.test(name) ? "test" : undefined;
      for (const taken of linkageOf(file.source, role).imported) this.add(`link ${taken}`, file);
    }
  }

  /** Why other files may use this file's names, if they may. */
  reasonFor(file: PlacedSource, language: string): string | undefined {
    if (HEADER.test(file.path)) return "it is a header";
    if (language === "python") return this.reasonInPython(file);
    if (language === "java") return this.reasonInJava(file);
    return language === "c" || language === "cpp"
      ? this.reasonInC(file)
      : `ductus does not follow ${language} imports`;
  }

  private reasonInPython(file: PlacedSource): string | undefined {
    const name = nameOf(file.path);
    if (this.paths.has(inFolderOf(file.path, "__init__.py"))) return "it is in a package";
    if (PYTHON_TEST.test(name)) return "a test runner may look for them";
    const folders = Array.from(file.path.matchAll(/^|(?<=\/)/g), ({ index }) => file.path.slice(0, index));
    const importer = [`import ${name.replace(PYTHON, "")}`, ...folders.map((folder) => `below ${folder}`)]
      .map((key) => this.userOf(key, file))
      .find(Boolean);
    if (importer) return `${importer} may import it`;
    return PYTHON_ACTS.test(file.source) ? undefined : "it only defines things, as a library does";
  }

  private reasonInC(file: PlacedSource): string | undefined {
    const includer = this.userOf(`include ${nameOf(file.path)}`, file);
    if (includer) return `${includer} includes it`;
    const { hasMain, exported } = linkageOf(file.source);
    if (!hasMain) return NO_MAIN;
    for (const name of exported) {
      const user = this.userOf(`link ${name}`, file);
      if (user) return `${user} mentions ${name}`;
    }
    return undefined;
  }

  private reasonInJava(file: PlacedSource): string | undefined {
    if (!/\bmain\s*\(/.test(file.source)) return NO_MAIN;
    const user = this.userOf(`class ${file.path.replace(JAVA, "")}`, file);
    return user && `${user} mentions its class`;
  }

  private add(key: string, file: PlacedSource): void {
    const known = this.users.get(key) ?? [];
    if (known.length < 2 && known[0]?.source !== file.source) this.users.set(key, [...known, file]);
  }

  private userOf(key: string, { source }: PlacedSource): string | undefined {
    const user = this.users.get(key)?.find((each) => each.source !== source);
    return user && nameOf(user.path);
  }
}
