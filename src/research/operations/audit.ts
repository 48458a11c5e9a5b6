import type { AuthoredDocument } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { range } from "../../core/lists.ts";
import { silent } from "../../core/runtime.ts";
import type { Implementation } from "../../platform/operation/operation.ts";
import type { Run } from "../../platform/operation/run.ts";
import { kFold } from "../../style/splits/k-fold.ts";
import type { Fold } from "../../style/splits/split.ts";
import { splitNamed } from "../../style/splits/splits.ts";
import { findLeaks } from "../audit/audit.ts";
import { auditedCorpus } from "../audit/corpus.ts";
import type { AuditInput, AuditResult } from "./audit.declaration.ts";
import { auditText } from "./audit.text.ts";
import { planProtocol } from "./protocol.ts";

interface Division {
  readonly split: string;
  readonly documents: readonly AuthoredDocument[];
  readonly folds: readonly Fold[];
}

async function divide(run: Run, options: AuditInput, seed: number): Promise<Division> {
  // Holding out whole tasks would hide the leaks that run through tasks.
  const asked = options.split ?? (options.test?.length ? undefined : kFold.name);
  const { split, documents, heldOut } = await planProtocol(run, { ...options, split: asked });
  if (!heldOut)
    return { split, documents, folds: splitNamed(split).folds(documents, { folds: options.folds, seed }) };
  const all = range(documents.length + heldOut.length);
  return {
    split,
    documents: [...documents, ...heldOut],
    folds: [{ train: all.slice(0, documents.length), test: all.slice(documents.length) }],
  };
}

/** Finds what would inflate a result on a corpus, and measures each shortcut on held-out files. */
async function audit(options: AuditInput, run: Run): Promise<AuditResult> {
  const { seed, progress = silent } = options;
  const { split, documents, folds } = await divide(run, options, seed);
  const subject = { ...auditedCorpus(documents, folds), savedWithCr: run.savedWithCr };
  if (subject.folds.every((fold) => fold.test.length === 0)) {
    throw new InputError(
      "No author has files on both sides of the split, so no leak can be measured.\nUse the same author names on both sides, or use --split k-fold.",
    );
  }
  return {
    findings: findLeaks(subject, progress),
    split,
    folds: folds.length,
    seed,
    authors: new Set(subject.labels).size,
    documents: documents.length,
    ...run.diagnostics(),
  };
}

export const auditImplementation: Implementation<AuditInput, AuditResult> = {
  run: audit,
  text: auditText,
};
