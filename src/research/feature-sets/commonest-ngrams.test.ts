import fc from "fast-check";
import { expect, test } from "vitest";
import { indicesByValue, range } from "../../core/lists.ts";
import { commonestNgrams } from "./commonest-ngrams.ts";
import { ngramCounter } from "./ngram-counter.ts";

const texts = fc.array(
  fc.string({ unit: fc.constantFrom(..."aab \0éèж\ufeff🦉🦆"), maxLength: 40, size: "max" }),
);
const lengths = fc.uniqueArray(fc.integer({ min: 1, max: 5 }), { minLength: 1 });

function ngramsOf(text, length) {
  const points = [...text];
  return range(Math.max(0, points.length - length + 1)).map((at) => points.slice(at, at + length).join(""));
}

test("finds and counts what listing every n-gram does", () => {
  fc.assert(
    fc.property(texts, lengths, fc.integer({ min: 1, max: 9 }), (texts, lengths, keep) => {
      const expected = lengths.map((length) =>
        [...indicesByValue(texts.flatMap((text) => ngramsOf(text, length)))]
          .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || Buffer.from(a).compare(Buffer.from(b)))
          .slice(0, keep)
          .map(([ngram]) => ngram),
      );
      expect(
        commonestNgrams(
          texts.map((text) => Buffer.from(text)),
          lengths,
          keep,
        ),
      ).toEqual(expected);
      const [first = ""] = texts;
      expect([...ngramCounter(expected.flat())(Buffer.from(first))]).toEqual(
        expected
          .flat()
          .map((ngram) => ngramsOf(first, [...ngram].length).filter((each) => each === ngram).length),
      );
    }),
  );
});
