import fc from "fast-check";
import { expect, test } from "vitest";
import peers from "./overlap.fixture.json" with { type: "json" };
import { bleu, codeWords, rougeL, rougeN, spacedWords } from "./overlap.ts";

const of = (output: string, target: string) => ({ output: spacedWords(output), target: spacedWords(target) });

test.each(peers.cases)("ROUGE agrees with Google's rouge-score on $output", (each) => {
  const comparison = of(each.output, each.target);
  const ours = [rougeN(comparison, 1), rougeN(comparison, 2), rougeL(comparison)];
  expect(ours.map(({ recall, precision, f1 }) => [recall, precision, f1])).toEqual(
    [each.rouge1, each.rouge2, each.rougeL].map((scores) => scores.map((score) => expect.closeTo(score, 10))),
  );
});

test("BLEU agrees with sacreBLEU, with and without a brevity penalty", () => {
  expect(bleu(peers.cases.map(({ output, target }) => of(output, target)))).toBeCloseTo(peers.bleu[0], 10);
  expect(bleu(peers.cases.map(({ output, target }) => of(target, output)))).toBeCloseTo(peers.bleu[1], 10);
});

test("a case worked by hand", () => {
  // 4 of 5 words, 3 of 4 pairs, 2 of 3 triples and 1 of 2 fours are shared; the target has 6 words.
  const comparison = of("a b c d x", "a b c d e f");
  expect(bleu([comparison])).toBeCloseTo(Math.exp(1 - 6 / 5) * (1 / 5) ** (1 / 4), 12);
  expect(rougeN(comparison, 2)).toEqual({ recall: 3 / 5, precision: 3 / 4, f1: 2 / 3 });
  expect(bleu([of("a b c", "a b c")])).toBe(0);
  expect(bleu([])).toBe(0);
});

test("code tokens ignore spacing", () => {
  expect(codeWords("größe_1+=f( x )")).toEqual(["größe_1", "+", "=", "f", "(", "x", ")"]);
});

test("ROUGE-L is symmetric, at most ROUGE-1, and has full precision for a subsequence", () => {
  const words = fc.array(fc.constantFrom("a", "b", "c"), { minLength: 1 });
  fc.assert(
    fc.property(words, words, (output, target) => {
      const { f1 } = rougeL({ output, target });
      expect(rougeL({ output: target, target: output }).f1).toBe(f1);
      expect(f1).toBeLessThanOrEqual(rougeN({ output, target }, 1).f1);
      expect(rougeL({ output: target.filter((_, at) => at % 2 === 0), target }).precision).toBe(1);
    }),
  );
});
