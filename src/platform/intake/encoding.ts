import { InputError } from "../../core/errors.ts";

/** Refuses a name that was not decoded. With their accents lost, two names could become one. */
export function requireUtf8(name: string, where: string, wayOut = 'Save the table as "CSV UTF-8".'): void {
  if (name.includes("\uFFFD"))
    throw new InputError([`${where}: "${name}" has bytes that are not UTF-8.`, wayOut]);
}
