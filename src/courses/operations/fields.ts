// The options that the operations on courses share.

import { field } from "../../platform/operation/field.ts";
import * as value from "../../platform/operation/values.ts";

const DEFAULT_KEY = "ductus-key.csv";

export const exportFields = {
  roster: field(value.path.optional(), {
    flag: "--roster <file>",
    help: "a CSV that ties names, logins and numbers together",
    role: "input",
  }),
  layout: field(value.text.optional(), {
    flag: "--layout <pattern>",
    help: "the paths of an unknown system, such as '{student}_*_{file}'",
  }),
  join: field(value.list(value.path).optional(), {
    flag: "--join <export>",
    help: "is the same assignment as the export before it",
  }),
};

export const teamFields = {
  partners: field(value.path.optional(), {
    flag: "--partners <file>",
    help: "a CSV with a row for each team of students who may share code",
    role: "input",
  }),
  team: field(value.list(value.text).default([]), {
    flag: "--team <names>",
    help: "one such team, its members joined by commas",
    http: { maxItems: 2000 },
  }),
};

export const anonymityFields = {
  anonymise: field(value.toggle.optional(), {
    flag: "--anonymise",
    help: "replace names and logins everywhere",
    http: true,
  }),
  key: field(value.path.optional(), {
    flag: "--key <file>",
    help: "anonymise, and keep the key here",
    unlessSet: DEFAULT_KEY,
    role: "output",
  }),
};

export function impliedKey({ anonymise }: { readonly anonymise?: boolean }): { key?: string } {
  return { key: anonymise ? DEFAULT_KEY : undefined };
}
