import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rateInWords } from "../../src/core/wording.ts";
import type {
  CourseResource,
  Preview,
  ProvenCase,
  ScreenRequest,
} from "../../src/server/contract/courses.ts";
import type { Job } from "../../src/server/contract/jobs.ts";
import { post } from "../api/client.ts";
import { Form } from "../controls/buttons.tsx";
import { Check, Select, type SelectOption, TextArea } from "../controls/fields.tsx";
import { Problem } from "../controls/states.tsx";
import { choicesOf, useLibrary } from "../library/library.ts";
import { useAction } from "../state/action.ts";
import { go } from "../state/route.ts";
import { change, type Editing } from "./editing.ts";
import { Exclusions } from "./exclusions.tsx";
import { casesOf, exclusionOf } from "./proven-cases.ts";

const RATES: readonly SelectOption[] = [
  ["0.01", `${rateInWords(0.01)}: fewer marks, more missed`],
  ["", `${rateInWords(0.02)}: the usual`],
  ["0.05", `${rateInWords(0.05)}: more marks, fewer missed`],
];

interface OptionsProps {
  readonly request: ScreenRequest;
  readonly set: (changes: ScreenRequest) => void;
}

function Detector({ request, set }: OptionsProps): VNode | null {
  const library = useLibrary().value;
  const detectors = library?.models.filter(({ kind }) => kind === "detector") ?? [];
  if (detectors.length === 0) return null;
  return (
    <div class="fields">
      <Select
        label="Detector"
        hint="Also says whether the work resembles a machine's."
        choices={[["", "None"], ...choicesOf(detectors)]}
        value={request.detector ?? ""}
        onChange={(id) => set({ detector: id || undefined, human: undefined })}
      />
      {request.detector && (
        <Select
          label="Work known to be people's"
          hint="From a course like this one. It sets the detector's threshold."
          choices={[["", "None"], ...choicesOf(library!.corpora.filter(({ summary }) => summary))]}
          value={request.human ?? ""}
          onChange={(id) => set({ human: id || undefined })}
        />
      )}
    </div>
  );
}

/** Rows pasted from a spreadsheet have tabs between the names, and may have empty cells. */
function teamsIn(text: string): string[] {
  const members = (line: string): string[] => line.split(/[,\t]/).flatMap((name) => name.trim() || []);
  return text.split("\n").flatMap((line) => members(line).join(", ") || []);
}

function whatIsMissing({ exports, preview }: CourseResource): string | false {
  if (exports.length === 0) return "Add an assignment first.";
  if (exports.every(({ trusted }) => trusted))
    return "Every assignment is supervised, so there is none to screen.";
  return preview?.job.state === "failed" && !preview.stale && "Mend the problem under step 2 first.";
}

export function ScreenForm({ preview, ...editing }: Editing & { preview?: Preview }): VNode {
  const { course, reload } = editing;
  const [request, setRequest] = useState<ScreenRequest>(course.options ?? {});
  const [cases, setCases] = useState(() => casesOf(course));
  const [teams, setTeams] = useState(request.team?.join("\n") ?? "");
  const saving = useAction();
  const set = (changes: ScreenRequest): void => setRequest({ ...request, ...changes });
  const keepCases = (provenCases: ProvenCase[]): void => {
    setCases(provenCases);
    saving.run(() => change(editing, { provenCases }));
  };
  // Options kept from the last screening must not take effect unseen.
  const [unusual] = useState(() =>
    [request.falseAlarmRate, request.nameMatches, cases.length, request.detector].some(Boolean),
  );
  const screen = async (): Promise<void> => {
    const exclude = [...new Set(cases.flatMap((each) => exclusionOf(each, preview!) ?? []))];
    // Cases that came from the last screening's options would be replaced by this one's.
    if (cases.length > 0) await change(editing, { provenCases: cases });
    const job = await post<Job>(`/courses/${course.id}/screen`, {
      ...request,
      exclude,
      team: teamsIn(teams),
    });
    reload();
    go("courses", course.id, "results", job.id);
  };
  return (
    <Form
      submit={course.screening ? "Screen again" : "Screen the class"}
      action={screen}
      missing={
        whatIsMissing(course) ||
        (cases.length > 0 && !preview && "Wait until the students are listed under step 2.")
      }
    >
      <Check
        label="Check every assignment, not just the last"
        hint="Each is compared with the student's other work, as at the end of term."
        value={request.all ?? false}
        onChange={(all) => set({ all })}
      />
      <Check
        label="Replace names with numbers"
        hint="To read the results blind, or to share them. You can download the key."
        value={request.anonymise ?? false}
        onChange={(anonymise) => set({ anonymise })}
      />
      <TextArea
        label="Teams who may share code"
        hint="One team on each line: names or logins, with commas between them. Others who share code are marked."
        value={teams}
        onChange={setTeams}
      />
      <details open={unusual}>
        <summary>More options</summary>
        <div class="fields">
          <Select
            label="Share of honest students who may be marked"
            choices={RATES}
            value={String(request.falseAlarmRate ?? "")}
            onChange={(rate) => set({ falseAlarmRate: Number(rate) || undefined })}
          />
        </div>
        <Check
          label="Name a classmate whose style a marked submission is in"
          hint="Friends can write alike, so this is no finding about either of them."
          value={request.nameMatches ?? false}
          onChange={(nameMatches) => set({ nameMatches })}
        />
        <Detector request={request} set={set} />
        <Exclusions preview={preview} value={cases} onChange={keepCases} />
        <Problem error={saving.error} />
      </details>
    </Form>
  );
}
