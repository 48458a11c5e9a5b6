import type { Progress } from "../../core/runtime.ts";
import type { AuditedCorpus } from "./corpus.ts";
import { findDuplicates } from "./duplicates.ts";
import type { AuditFinding } from "./finding-schema.ts";
import { findImbalance } from "./imbalance.ts";
import { findSignature, signatures } from "./signatures.ts";
import { findSurfaceTraits } from "./surface.ts";
import { findLoneTasks } from "./tasks.ts";

const checks: readonly ((corpus: AuditedCorpus) => AuditFinding[])[] = [
  findDuplicates,
  ...signatures.map((signature) => (corpus: AuditedCorpus) => findSignature(corpus, signature)),
  findLoneTasks,
  findImbalance,
  findSurfaceTraits,
];

const SEVERITIES: readonly AuditFinding["severity"][] = ["high", "medium", "low"];

/** What would inflate a result, the worst first. */
export function findLeaks(corpus: AuditedCorpus, progress: Progress): AuditFinding[] {
  const advance = progress("Auditing", checks.length);
  const findings = checks.flatMap((check) => {
    const found = check(corpus);
    advance(1);
    return found;
  });
  return findings.sort(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.leak.accuracy - a.leak.accuracy,
  );
}
