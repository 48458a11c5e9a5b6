import { distinctSorted } from "../../../core/lists.ts";
import { runStatuses } from "../../../core/running.ts";
import { counted, grouped } from "../../../core/wording.ts";
import { table } from "../../../platform/operation/terminal.ts";
import type { ProfileResult } from "./profile.declaration.ts";

type Profile = ProfileResult["results"][number];

function amount(feature: string, value: number | undefined): string {
  if (value === undefined) return "";
  const unit = feature.endsWith("Time") ? " ms" : feature.endsWith("Memory") ? " KiB" : "";
  return `${value < 100 ? Number(value.toFixed(1)) : grouped(Math.round(value))}${unit}`;
}

function describeOne({ id, status, reason, environment, features }: Profile): string[] {
  const rows = Object.entries(features).map(([name, value]) => [
    "",
    name.replace(/(?<=\D)\d|[A-Z]/g, (start) => ` ${start.toLowerCase()}`),
    amount(name, value),
  ]);
  return [`${id}: ${status}${reason ? ` (${reason})` : ""}`, ...table(rows), "", environment];
}

export function profileText({ results }: ProfileResult): string[] {
  if (results.length === 1) return describeOne(results[0]!);
  const rows = results.map(({ id, status, reason, features }) => [
    id,
    status,
    ...(reason
      ? [reason]
      : ["totalTime", "totalMemory", "calls"].map((name) => amount(name, features[name]))),
  ]);
  const counts = runStatuses.flatMap((status) => {
    const count = results.filter((each) => each.status === status).length;
    return count > 0 ? [`${grouped(count)} ${status}`] : [];
  });
  return [
    ...table([["File", "Status", "Time", "Memory", "Calls"], ...rows]),
    "",
    `${counted(results.length, "program")}: ${counts.join(", ")}. --json has every feature.`,
    ...distinctSorted(results.map(({ environment }) => environment)),
  ];
}
