/** Text that matches this many characters of a secret does not do so by chance. */
const REVEALING_LENGTH = 8;

/** Servers may echo a key cut short or escaped, so every long part of one is hidden, not only the whole. */
function withoutSecrets(text: string, secrets: readonly string[]): string {
  const characters = text.split("");
  for (const secret of secrets) {
    const length = Math.min(secret.length, REVEALING_LENGTH);
    for (let at = 0; at + length <= text.length; at++) {
      if (secret.includes(text.slice(at, at + length))) characters.fill("*", at, at + length);
    }
  }
  return characters.join("").replace(/\*{4,}/g, "***");
}

/** Short secrets do not count: local servers are given keys such as "none", which ordinary code may hold too. */
export function holdsSecret(text: string, secrets: readonly string[]): boolean {
  return secrets.some((secret) => secret.length >= REVEALING_LENGTH && text.includes(secret));
}

const QUOTED_LENGTH = 240;

/** A server's error message in brackets, to follow a sentence. It is empty if the message is a web page. */
export function quoted(message: string, secrets: readonly string[]): string {
  const words = withoutSecrets(message.slice(0, 10 * QUOTED_LENGTH), secrets);
  const line = words.replace(/\s+/g, " ").trim().slice(0, QUOTED_LENGTH);
  return line === "" || line.startsWith("<") ? "" : ` (${line})`;
}

/** Whether what is sent to this address crosses a network unencrypted. */
export function isExposed({ protocol, hostname }: URL): boolean {
  return protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
