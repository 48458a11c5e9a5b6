import { rules } from "../advice/rules/rules.ts";
import type { Advice, AdvisedFile, Place } from "../advice/schema.ts";
import type { LedgerEntry } from "../core/corpus.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/** How every log starts, so that one can be told from another tool's. */
export const SARIF_START: string = `{"version":"2.1.0","$schema":"${SCHEMA}","runs":[{"tool":{"driver":{"name":"ductus"`;

/** Advice of at least this priority is a warning, and the rest are notes. */
const WARNING_FROM = 5;

/** In a message, brackets would start a link and braces a placeholder. */
function plain(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") };
}

function resultOf(advice: Advice, id: string, uri: string): object {
  // A notebook's lines count its code alone, so they are no place in the file.
  const isNotebook = /\.(ipynb|rmd|rmarkdown|qmd|rnw)$/i.test(id);
  const located = ({ line, endLine }: Place): object => ({
    physicalLocation: {
      artifactLocation: { uri },
      region: isNotebook ? undefined : { startLine: line, endLine },
    },
  });
  return {
    ruleId: advice.rule,
    ruleIndex: rules.findIndex(({ name }) => name === advice.rule),
    level: advice.priority >= WARNING_FROM ? "warning" : "note",
    rank: Math.min(100, Math.round(advice.priority * 20) / 10),
    message: plain(isNotebook ? `Line ${advice.line} of the code: ${advice.message}` : advice.message),
    locations: [located(advice)],
    relatedLocations: isNotebook ? [] : advice.also.map((place, at) => ({ id: at + 1, ...located(place) })),
  };
}

/** SARIF 2.1.0, for editors and code review. `uriOf` gives a file's address from its id. */
export function sarifLog(
  { results, ledger }: { readonly results: readonly AdvisedFile[]; readonly ledger: readonly LedgerEntry[] },
  version: string,
  uriOf: (id: string) => string,
): string {
  const driver = {
    name: "ductus",
    version,
    rules: rules.map(({ name, title }) => ({
      id: name,
      shortDescription: { text: title },
      properties: { tags: ["maintainability"] },
    })),
  };
  const toolExecutionNotifications = ledger.flatMap(({ path, status, reason }) =>
    status === "used" ? [] : [{ level: "note", message: plain(`${path}: ${status}: ${reason}`) }],
  );
  const run = {
    tool: { driver },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    results: results.flatMap(({ id, advice }) => advice.map((each) => resultOf(each, id, uriOf(id)))),
  };
  return `${JSON.stringify({ version: "2.1.0", $schema: SCHEMA, runs: [run] })}\n`;
}
