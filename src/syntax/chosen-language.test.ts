import { expect, test } from "vitest";
import { requireLanguage } from "./chosen-language.ts";
import { identifyLanguages } from "./identify.ts";
import { otherLanguages } from "./languages/other.ts";
import { languages, unparsedLanguages } from "./languages.ts";

test("every listed name is accepted as it is printed", () => {
  for (const { name } of [...languages, ...unparsedLanguages, ...otherLanguages])
    expect(requireLanguage(name)).toBe(name);
});

test.each(["Fortran", "C++17", "Wolfram Language", "cython", "s", "Pyret", "PL/SQL"])(
  "%s means what it means in a table",
  (stated) => {
    const [printed] = identifyLanguages([{ path: "x", source: "", stated }]);
    expect([requireLanguage(stated), requireLanguage(printed)]).toEqual([printed, printed]);
  },
);

test.each([
  ["pyhton", /Did you mean python/],
  ["javscript", /Did you mean javascript/],
  [" ", /Choose one of c, /],
])("the slip %j is refused", (spelling, message) => {
  expect(() => requireLanguage(spelling)).toThrow(message);
});
