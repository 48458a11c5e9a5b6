import type { ExportContents } from "../hand-in.ts";
import { isContainer, type Member } from "../levels.ts";
import { isNameOfAssignment, sharedPrefixes } from "../prefixes.ts";
import type { ExportLayout } from "./layout.ts";

/** `lab-2-submissions/lab-2-aruiz/`: a checkout for each student, named after the assignment and their login. */
export const githubClassroom: ExportLayout = {
  name: "GitHub Classroom",
  async read({ names, members }): Promise<ExportContents | undefined> {
    const checkouts = members.filter(isContainer);
    if (checkouts.some(({ name }) => !/^[\w.-]+$/.test(name) || /\.(zip|tar|t?gz)$/i.test(name)))
      return undefined;
    const shared = sharedPrefixes(checkouts.map(({ name }) => name)).filter((prefix) => prefix.endsWith("-"));
    const slug = names
      .map((name) => /^(.+-)submissions\b/.exec(name)?.[1])
      .findLast((prefix) => prefix && checkouts.some(({ name }) => name.startsWith(prefix)));
    const isEvident =
      checkouts.length > 1 &&
      shared.some(isNameOfAssignment) &&
      2 * checkouts.filter(isCheckout).length > checkouts.length;
    if (slug === undefined && !isEvident) return undefined;
    return {
      handIns: checkouts.map(({ name, parts }) => ({ people: [{ name, key: name, id: name }], parts })),
      prefixes: slug ? [slug, ...shared] : shared,
      statesPrefix: slug !== undefined,
    };
  },
};

function isCheckout({ parts }: Member): boolean {
  return parts.some(({ segments }) => segments[0] === ".git");
}
