import { expect } from "vitest";
import { buildMatrix, denseRow } from "../../core/matrix.ts";
import { configure } from "../../core/part.ts";
import { loadWasm } from "../../platform/threads/host.ts";
import { withSource } from "../../syntax/source.ts";

export const near = (value) => expect.closeTo(value, value > 100 ? 2 : 5);

/** A document is a text in no known language, or `{ source, language, attributes }`. */
export function read(set, document, settings = {}) {
  const {
    source = "",
    language = "text",
    attributes = {},
    embedding = undefined,
  } = typeof document === "string" ? { source: document } : document;
  return withSource({ source, language }, loadWasm, (parsed) =>
    set.read(parsed, configure(set, settings).settings, attributes, { encoder: embedding }[set.name]),
  );
}

/** Each document has its own author, unless `labels` says otherwise. */
export async function fitted(set, documents, settings = {}, labels = documents.map((_, index) => index)) {
  const readings = await Promise.all(documents.map((document) => read(set, document, settings)));
  const classes = { labels: Int32Array.from(labels), classCount: new Set(labels).size };
  const state = set.fit(readings, classes, configure(set, settings).settings);
  const columns = set.columns(state);
  const transform = set.transformer(state);
  const row = async (document, own = undefined) => {
    const reading = await read(set, document, settings);
    return [
      ...denseRow(
        buildMatrix(1, columns.length, (_, setCell) => transform(reading, setCell, own)),
        0,
      ),
    ];
  };
  const named = async (document) =>
    Object.fromEntries((await row(document)).map((value, column) => [columns[column].name, value]));
  return { state, columns, row, named };
}
