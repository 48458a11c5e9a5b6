/** A run of a secret this long is no coincidence. */
const TELLING_LENGTH = 8;

/** Servers echo a key cut short or escaped, so every telling run of one is hidden, not only the whole. */
export function withoutSecrets(text: string, secrets: readonly string[]): string {
  const characters = text.split("");
  for (const secret of secrets) {
    const length = Math.min(secret.length, TELLING_LENGTH);
    for (let at = 0; at + length <= text.length; at++) {
      if (secret.includes(text.slice(at, at + length))) characters.fill("*", at, at + length);
    }
  }
  return characters.join("").replace(/\*{4,}/g, "***");
}

/** Local servers are given stand-ins such as "none", which honest code may hold too. */
export function holdsSecret(text: string, secrets: readonly string[]): boolean {
  return secrets.some((secret) => secret.length >= TELLING_LENGTH && text.includes(secret));
}

const QUOTED_LENGTH = 240;

/** A server's own words in brackets, fit to follow a sentence. Nothing, for a web page. */
export function quoted(complaint: string, secrets: readonly string[]): string {
  const words = withoutSecrets(complaint.slice(0, 10 * QUOTED_LENGTH), secrets);
  const line = words.replace(/\s+/g, " ").trim().slice(0, QUOTED_LENGTH);
  return line === "" || line.startsWith("<") ? "" : ` (${line})`;
}

/** Whether what is sent to this address crosses a network unencrypted. */
export function isExposed({ protocol, hostname }: URL): boolean {
  return protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
