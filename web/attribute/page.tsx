import type { VNode } from "preact";
import type { Job } from "../../src/server/contract/jobs.ts";
import { ActionButton } from "../controls/buttons.tsx";
import { type Back, Page, Tabs } from "../controls/page.tsx";
import { Loaded } from "../controls/states.tsx";
import { useJobs } from "../jobs/job.ts";
import { JobList } from "../jobs/job-list.tsx";
import { JobPage } from "../jobs/job-page.tsx";
import { useLibrary } from "../library/library.ts";
import { useMemoryState } from "../state/memory-state.ts";
import { goAfter, link, type PageProps } from "../state/route.ts";
import { Answer } from "./answer.tsx";
import { AttributeForm } from "./attribute-form.tsx";
import { attributionExample, verificationExample } from "./examples.ts";
import { VerifyForm } from "./verify-form.tsx";

function Earlier({ verifying }: { verifying: boolean }): VNode | null {
  const { value: jobs, reload } = useJobs(verifying ? ["verify"] : ["attribute", "detect"]);
  if (!jobs?.length) return null;
  return (
    <section class="card">
      <h2>Earlier answers</h2>
      <JobList jobs={jobs} section="attribute" reload={reload} />
    </section>
  );
}

function Ask({ verifying }: { verifying: boolean }): VNode {
  const library = useLibrary();
  const [chosen, setChosen] = useMemoryState<string | undefined>(
    verifying ? "background" : "known",
    undefined,
  );
  const choose = (id: string): void => {
    setChosen(id);
    library.reload();
  };
  const [Question, example] = verifying
    ? [VerifyForm, verificationExample]
    : [AttributeForm, attributionExample];
  const tryExample = (): Promise<void> =>
    goAfter(async () => ["attribute", "results", (await example(choose)).id]);
  const tabs = [
    { href: link("attribute"), label: "Who wrote it?", current: !verifying },
    { href: link("attribute", "verify"), label: "Is it the same hand?", current: verifying },
  ];
  return (
    <Page
      title="Attribute and verify"
      lead="Weigh a piece of code against the styles of people you know. An answer is evidence, not proof, and ductus says when it cannot tell."
      actions={<ActionButton action={tryExample}>Try an example</ActionButton>}
    >
      <Tabs label="Questions" tabs={tabs} />
      <Loaded from={library}>
        {(value) => <Question library={value} chosen={chosen} choose={choose} />}
      </Loaded>
      <Earlier verifying={verifying} />
    </Page>
  );
}

/** Addresses: none, verify, results/JOB and results/JOB/FILE. */
export function AttributePage({ path: [view, id, file] }: PageProps): VNode {
  if (view !== "results" || !id) return <Ask verifying={view === "verify"} />;
  const back = (job?: Job): Back =>
    file
      ? { href: link("attribute", "results", id), label: "All the files" }
      : {
          href: job?.kind === "verify" ? link("attribute", "verify") : link("attribute"),
          label: "Attribute and verify",
        };
  return (
    <JobPage key={`${id}/${file}`} id={id} back={back} title={file && "The evidence on one file"}>
      {(job) => <Answer job={job} file={file} />}
    </JobPage>
  );
}
