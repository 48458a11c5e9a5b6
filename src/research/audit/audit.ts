import type { Progress } from "../../core/runtime.ts";
import { findDuplicates } from "./duplicates.ts";
import type { Finding } from "./finding-schema.ts";
import { findImbalance } from "./imbalance.ts";
import { findSignature, signatures } from "./signatures.ts";
import type { Subject } from "./subject.ts";
import { findSurfaceTraits } from "./surface.ts";
import { findLoneTasks } from "./tasks.ts";

const checks: readonly ((subject: Subject) => Finding[])[] = [
  findDuplicates,
  ...signatures.map((signature) => (subject: Subject) => findSignature(subject, signature)),
  findLoneTasks,
  findImbalance,
  findSurfaceTraits,
];

const SEVERITIES: readonly Finding["severity"][] = ["high", "medium", "low"];

/** What would inflate a result, the worst first. */
export function findLeaks(subject: Subject, progress: Progress): Finding[] {
  const advance = progress("Auditing", checks.length);
  const findings = checks.flatMap((check) => {
    const found = check(subject);
    advance(1);
    return found;
  });
  return findings.sort(
    (a, b) =>
      SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.leak.accuracy - a.leak.accuracy,
  );
}
