// Each field is named here, so that one added later is left out, and cannot leak.

import { withQuotesChanged } from "../screening/contrast/question-text.ts";
import type { Contrast, Question } from "../screening/contrast/schema.ts";
import type { FileComparison, FileListing, FindingEvidence } from "../screening/evidence/schema.ts";
import type { Anonymiser } from "./anonymiser.ts";
import type { Mask } from "./mask.ts";

/** One student's page. All its code has one mask, so that a label means one word throughout. */
export interface MaskedPage {
  readonly student: string;
  readonly anonymiser: Anonymiser;
  readonly mask: Mask;
}

/** The lines are masked together, since a line alone does not show that it is within a comment. */
function maskedTexts(lines: readonly { readonly text: string }[], mask: Mask): string[] {
  return mask(lines.map(({ text }) => text).join("\n")).split("\n");
}

function maskedQuestions(questions: readonly Question[], assignment: string, page: MaskedPage): Question[] {
  return questions.map(({ file, line, question }) => ({
    file: page.anonymiser.file(page.student, assignment, file),
    line,
    question: withQuotesChanged(question, page.mask),
  }));
}

export function anonymiseContrast(contrast: Contrast, page: MaskedPage): Contrast {
  const { student, anonymiser, mask } = page;
  const excerpt = ({ assignment, file, firstLine, lines }: Contrast["earlier"]): Contrast["earlier"] => {
    const texts = maskedTexts(lines, mask);
    return {
      assignment: anonymiser.typed(assignment),
      file: anonymiser.file(student, assignment, file),
      firstLine,
      lines: lines.map((line, at) => ({ ...line, text: texts[at]! })),
    };
  };
  return {
    habits: contrast.habits,
    masked: true,
    earlier: excerpt(contrast.earlier),
    screened: excerpt(contrast.screened),
    questions: maskedQuestions(contrast.questions, contrast.screened.assignment, page),
  };
}

export function anonymiseEvidence(
  evidence: FindingEvidence,
  assignment: string,
  page: MaskedPage,
): FindingEvidence {
  const { student, anonymiser, mask } = page;
  const listing = (from: FileListing, owner: string): FileListing => {
    const texts = maskedTexts(from.lines, mask);
    return {
      assignment: from.assignment && anonymiser.typed(from.assignment),
      file: anonymiser.file(owner, from.assignment ?? assignment, from.file),
      totalLines: from.totalLines,
      lines: from.lines.map(({ number, shade, shared, starter }, at) => ({
        number,
        text: texts[at]!,
        shade,
        shared,
        starter,
      })),
    };
  };
  const comparison = ({ own, beside, owner, details }: FileComparison): FileComparison => {
    const shown = listing(own, student);
    return {
      own: shown,
      beside: beside && listing(beside, owner ?? student),
      owner: owner && anonymiser.student(owner),
      // Only the whole file shows whether a line is within a comment, so a detail is shown as its masked line.
      details: details?.map(({ kind, lines, people }) => ({
        kind,
        text: shown.lines.find(({ number }) => number === lines[0])?.text.trimStart() ?? "",
        lines,
        people,
      })),
    };
  };
  const { baseline, classmates, shadedBy, layout } = evidence;
  return {
    ...{ baseline, classmates, shadedBy, layout, masked: true },
    comparisons: evidence.comparisons.map(comparison),
    rarities: evidence.rarities.map(({ kind, name, file, line, classmates, inSample }) => ({
      ...{ kind, line, classmates, inSample },
      // The bracket tells the mask that this is code.
      name: kind === "construct" ? name : mask(`${name}(`).slice(0, -1),
      file: anonymiser.file(student, assignment, file),
    })),
    wording: evidence.wording.map(({ name, description, before, now, examples }) => ({
      ...{ name, description, before, now },
      examples: examples && { before: examples.before.map(mask), now: examples.now.map(mask) },
    })),
    questions: maskedQuestions(evidence.questions, assignment, page),
  };
}
