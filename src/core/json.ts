/** Returns undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns undefined unless the text is a JSON object. */
export function parseJsonObject(text: string): Readonly<Record<string, unknown>> | undefined {
  return text.startsWith("{") ? (parseJson(text) as Record<string, unknown> | undefined) : undefined;
}
