const CELL_MAGIC: RegExp = /^\s*%%(\w+)(.*)\n?/;
const RUNS_ITS_BODY: RegExp = /^(time|timeit|capture|prun|debug|px|ipytest|cython)$/;
const COMMAND: RegExp = /^\s*([%!?]|[\w.]+\?\??\s*$|[\w.,][\w., ]*=\s*[%!]|(pip|conda) install )/;
const LEXEME: RegExp = /\\.?|"""|'''|["'#()[\]{}]/g;

/** What a line of Python leaves open for the next. */
interface Open {
  quote?: string;
  brackets: number;
}

/** Removes IPython's magics and shell commands from a code cell. */
export function withoutMagics(cell: string, language: string): string {
  const [heading = "", magic, argument = ""] = CELL_MAGIC.exec(cell) ?? [];
  const body = cell.slice(heading.length);
  if (language !== "python") return body.replace(/^[%!][a-z].*\n?/gim, "");
  const isPython = magic === undefined || RUNS_ITS_BODY.test(magic) || argument.trim().endsWith(".py");
  return isPython ? withoutCommands(body) : "";
}

function withoutCommands(python: string): string {
  const kept: string[] = [];
  const open: Open = { brackets: 0 };
  let continues: "code" | "command" | undefined;
  for (const line of python.split("\n")) {
    // Within a statement, "%" and "!=" are operators.
    const startsStatement = !continues && !open.quote && open.brackets <= 0;
    const isCommand = continues === "command" || (startsStatement && COMMAND.test(line));
    if (!isCommand) {
      kept.push(line);
      follow(line, open);
    } else if (startsStatement && /^\s/.test(line) && kept.length > 0) {
      // It may be all that its block holds.
      kept.push(line.replace(/\S.*/, "pass"));
    }
    continues = line.endsWith("\\") ? (isCommand ? "command" : "code") : undefined;
  }
  return kept.join("\n");
}

function follow(line: string, open: Open): void {
  for (const [lexeme] of line.matchAll(LEXEME)) {
    if (open.quote) open.quote = lexeme.startsWith(open.quote) ? undefined : open.quote;
    else if (lexeme === "#") break;
    else if (/^["']/.test(lexeme)) open.quote = lexeme;
    else open.brackets += Number("([{".includes(lexeme)) - Number(")]}".includes(lexeme));
  }
  if (open.quote?.length === 1) open.quote = undefined;
}
