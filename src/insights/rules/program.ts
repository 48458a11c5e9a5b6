import type { Language } from "../../syntax/language.ts";
import type { Parse } from "../../syntax/parser.ts";
import { Tree } from "../../syntax/tree.ts";
import { preprocessedTree } from "../metrics/c/preprocess.ts";

/** A parsed file, as the rules read it. */
export class Program extends Tree {
  readonly parse: Parse;
  /** Whether other files may use its names. */
  readonly isShared: boolean;
  private expanded?: Program;

  constructor(text: string, language: Language, parse: Parse, isShared: boolean) {
    super(text, language, parse.tree(), { hasErrors: parse.hasErrors });
    this.isShared = isShared;
    this.parse = parse;
  }

  /** With loop macros as loops, and so on. Its shape is the one that the author meant; its nodes' text is not. */
  get asMeant(): Program {
    if (!this.expanded) {
      const { text, language, parse } = this;
      const meant = language.dialect.preprocessed
        ? preprocessedTree(text, language, (mended) => parse.outline(mended, () => true), parse)
        : undefined;
      this.expanded =
        meant && meant.tree !== parse.tree()
          ? new Program(
              text,
              language,
              { ...parse, hasErrors: meant.hasErrors, tree: () => meant.tree },
              this.isShared,
            )
          : this;
    }
    return this.expanded;
  }
}
