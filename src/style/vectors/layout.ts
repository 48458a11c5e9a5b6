import { mix } from "../../core/hash.ts";
import { findLanguage } from "../../syntax/languages.ts";
import type { SourceText } from "../../syntax/source.ts";
import { TokenKind, tokenise } from "../../syntax/tokens.ts";

/**
 * For each situation that a file meets, such as "between a comma and a name", the share of times that it chose
 * each spacing. The task decides which situations arise, but only the writer decides the spacing.
 */
export type LayoutChoices = ReadonlyMap<number, ReadonlyMap<number, number>>;

/** Two files by one person mostly disagree on layout less often than this; files by several people, more often. */
export const UNIFORM_LAYOUT: number = 0.095;

const Situation = { gap: 1, blankLines: 2, lineEnd: 3, indent: 4 } as const;
const ANY_WORD = 1;
const LINE_BREAK = -1;
/** Layout repeats itself, so more text adds only time. */
const MOST_CHARACTERS = 50_000;

/** None, one or more characters, and tabs or spaces. */
function gapChoice(gap: string): number {
  return 2 * Math.min(gap.length, 2) + Number(gap.startsWith("\t"));
}

export function layoutOf({ source, language }: SourceText): LayoutChoices {
  const text = source.slice(0, MOST_CHARACTERS);
  const { count, kinds, hashes, starts } = tokenise(text, findLanguage(language));
  const layout = new Map<number, Map<number, number>>();
  const note = (situation: number, choice: number): void => {
    const choices = layout.get(situation) ?? new Map<number, number>();
    layout.set(situation, choices.set(choice, (choices.get(choice) ?? 0) + 1));
  };
  for (let token = 0, previous = 0, end = 0, depth = 0; token < count; token++) {
    const kind = kinds[token]!;
    if (kind >= TokenKind.space) continue;
    const mark = kind === TokenKind.name || kind === TokenKind.number ? ANY_WORD : hashes[token]!;
    const between = mix(mix(Situation.gap, previous), mark);
    const gap = text.slice(end, starts[token]);
    if (gap.includes("\n")) {
      const lines = gap.split("\n");
      const indent = lines.at(-1)!;
      note(between, LINE_BREAK);
      note(mix(mix(between, Situation.blankLines), Number(indent === "")), Math.min(lines.length, 4));
      note(mix(mix(0, Situation.lineEnd), previous), gapChoice(lines[0]!.slice(0, 1)));
      if (indent.length > depth)
        note(Situation.indent, 2 * (indent.length - depth) + Number(indent.endsWith("\t")));
      depth = indent.length;
    } else note(between, gapChoice(gap));
    previous = mark;
    end = starts[token + 1]!;
  }
  for (const choices of layout.values()) {
    let total = 0;
    for (const times of choices.values()) total += times;
    for (const [choice, times] of choices) choices.set(choice, times / total);
  }
  return layout;
}

/** How the files of a batch lay out their code. */
export class LayoutCounts {
  /** For each situation, how many files meet it, their summed shares of each choice, and how many favour each. */
  private readonly situations = new Map<
    number,
    { files: number; choices: Map<number, { shares: number; favoured: number }> }
  >();

  add(layout: LayoutChoices): void {
    for (const [key, choices] of layout) {
      const situation = this.situations.get(key) ?? { files: 0, choices: new Map() };
      this.situations.set(key, situation);
      situation.files++;
      const favourite = [...choices].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
      for (const [choice, share] of choices) {
        const { shares, favoured } = situation.choices.get(choice) ?? { shares: 0, favoured: 0 };
        situation.choices.set(choice, {
          shares: shares + share,
          favoured: favoured + Number(choice === favourite),
        });
      }
    }
  }

  /** How a counted file departs from the batch, in the situations that it meets. Rare choices count for more. */
  departures(layout: LayoutChoices, add: (key: number, value: number) => void): void {
    for (const [key, own] of layout) {
      const { files, choices } = this.situations.get(key)!;
      for (const [choice, { shares }] of choices) {
        const usual = shares / files;
        add(mix(mix(0, key), choice), ((own.get(choice) ?? 0) - usual) / (usual + 0.02) ** 0.25);
      }
    }
  }

  /** How often two files that meet the same situation favour different choices. */
  disagreement(): number {
    let pairs = 0;
    let agreeing = 0;
    for (const { files, choices } of this.situations.values()) {
      pairs += files * (files - 1);
      for (const { favoured } of choices.values()) agreeing += favoured * (favoured - 1);
    }
    return pairs === 0 ? 0 : 1 - agreeing / pairs;
  }
}
