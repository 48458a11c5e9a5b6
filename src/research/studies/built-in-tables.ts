import type { LabelTable } from "./labels.ts";

export interface NamedTable extends LabelTable {
  readonly name: string;
}

function table(name: string, groups: Readonly<Record<string, string>>): NamedTable {
  const rules = Object.entries(groups).flatMap(([group, values]) =>
    values.split(", ").map((value) => ({ value, group })),
  );
  return { name, rules };
}

const UP_TO_SPECIALIST = "newbie, pupil, apprentice, specialist";
const MASTERS = "candidate master, master, international master";
const GRANDMASTERS = "grandmaster, international grandmaster, legendary grandmaster";

/** Abdullah (2025), tables 3.3 to 3.5. Expertise is read from a Codeforces rank or rating. */
export const builtInTables: readonly NamedTable[] = [
  table("expertise", {
    beginner: `${UP_TO_SPECIALIST}, <1600`,
    intermediate: `expert, ${MASTERS}, <2400`,
    expert: `${GRANDMASTERS}, >=2400`,
  }),
  // Abdullah prints a cut at 1800 but divides by rank, and candidate master starts at 1900.
  table("binary-expertise", {
    newbie: `${UP_TO_SPECIALIST}, expert, <1900`,
    skilled: `${MASTERS}, ${GRANDMASTERS}, >=1900`,
  }),
  table("region", {
    "high GDP":
      "United States, United States of America, United States (USA), US, U.S., USA, U.S.A., China, CN, CHN, India, IN, IND, Russia, Russian Federation, RU, RUS, Japan, JP, JPN",
    "steady GDP":
      "Argentina, AR, ARG, Singapore, SG, SGP, Vietnam, Viet Nam, VN, VNM, Bangladesh, BD, BGD, Egypt, EG, EGY",
  }),
];
