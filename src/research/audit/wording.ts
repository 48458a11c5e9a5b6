import { counted, grouped, percent } from "../../core/wording.ts";
import type { AuditFinding, Leak } from "./finding-schema.ts";

export function auditVerdict(findings: readonly AuditFinding[]): string {
  const serious = findings.filter(({ severity }) => severity !== "low").length;
  return serious > 0
    ? `${counted(serious, "shortcut")} could inflate a result on this corpus.`
    : "These checks found nothing that would inflate a result by much.";
}

export function leakInWords({ tested, answered, right, accuracy, chance }: Leak): string {
  const reach =
    answered < tested ? ` It offers a name for ${grouped(answered)} and is right for ${grouped(right)}.` : "";
  return `This alone names the author of ${percent(accuracy)} of ${counted(tested, "held-out file")}; chance is ${percent(chance)}.${reach}`;
}

/** The first few names of `count`. */
export function firstOf(names: readonly string[], count: number): string {
  return names.join(", ") + (count > names.length ? ` and ${grouped(count - names.length)} more` : "");
}
