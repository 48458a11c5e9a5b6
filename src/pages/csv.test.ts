import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csv } from "./csv.ts";

const column = (cells: (string | number | undefined)[]) => csv(cells, [{ title: "x", cell: (cell) => cell }]);

test("formulas stay text, and negative numbers stay numbers", () => {
  expect(column(["=1+1", "-2", -2.5, "Zoë", "a;=1", undefined])).toBe(
    `\uFEFF"x"\r\n"'=1+1"\r\n"'-2"\r\n-2.5\r\n"Zoë"\r\n"a;'=1"\r\n\r\n`,
  );
});

test("no cell starts a formula, whatever separator a spreadsheet splits at, and no text is lost", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n aé'), minLength: 1 }), (text) => {
      const [, [cell]] = parse(column([text]), { bom: true });
      expect(cell.replaceAll("'", "")).toBe(text);
      for (const part of cell.split(/[;\t\r\n]/)) expect(part).not.toMatch(/^ *[=+\-@]/);
    }),
  );
});
