import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Inspection } from "../../src/insights/operations/live.ts";
import { Causes } from "../../src/insights/pages/advice.tsx";
import { ResemblanceView } from "../../src/insights/pages/resemblance.tsx";
import { findLanguage } from "../../src/syntax/languages.ts";
import { ApiError, save } from "../api/client.ts";
import { Empty, Problem, Waiting } from "../controls/states.tsx";
import { useSessionState } from "../state/session-state.ts";
import { AdviceList } from "./advice-list.tsx";
import { Choices } from "./choices.tsx";
import { type ComparisonSettings, type Picks, taskNamed } from "./comparing.ts";
import { draftOf, type EditorDraft, tooLong } from "./draft.ts";
import { CodeEditor } from "./editor/code-editor.ts";
import { example } from "./example.ts";
import { useLive } from "./live.ts";
import { MetricsCard } from "./metrics-card.tsx";
import { RewriteCard } from "./rewrite-card.tsx";
import { type SetAside, SetAsideList } from "./set-aside.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Verdict } from "./verdict.tsx";

const PAUSE_MS = 250;

export function Dashboard({ comparing }: { comparing: ComparisonSettings }): VNode {
  const { menu, basis, pickTemporarily, choice } = comparing;
  const [draft, setDraft] = useSessionState<EditorDraft>("insights-draft", { source: "" });
  const [language, setLanguage] = useSessionState("insights-language", "");
  const [aside, setAside] = useSessionState<SetAside[]>("insights-set-aside", []);
  const [unopened, setUnopened] = useState<Error | undefined>(undefined);
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | null>(null);

  const show = (next: EditorDraft): void => {
    editor.current!.replace(next.source);
    setDraft(next);
    setUnopened(undefined);
  };
  const start = (next: EditorDraft, picks?: Partial<Picks>): void => {
    show(next);
    setLanguage("");
    pickTemporarily(picks);
  };
  const open = async (file: File): Promise<void> => {
    try {
      const opened = await draftOf(file, menu.longestSource);
      const task = taskNamed(basis, file.name.replace(/\.[^.]*$/, ""));
      start(opened, { ...(task && { task }) });
    } catch (error) {
      setUnopened(error as Error);
    }
  };
  /** Shows `next`, and sets aside what the learner has written. */
  const swap = (next: EditorDraft, picks?: Partial<Picks>): void => {
    const isOwn = draft.source.trim() !== "" && draft.source !== example.source;
    const others = aside.filter((each) => ![draft.source, next.source].includes(each.draft.source));
    start(next, picks);
    setAside(isOwn ? [...others, { draft, language }] : others);
  };
  const tryExample = (): void => swap(example, { reference: "example", task: "primes" });
  const restore = (own: SetAside): void => {
    swap(own.draft);
    setLanguage(own.language);
    editor.current!.focus();
  };
  const latest = useRef({ draft, aside, open });
  latest.current = { draft, aside, open };
  useLayoutEffect(() => {
    editor.current = new CodeEditor(host.current!, draft.source, {
      onEdit(source, isAnother): void {
        // Undo can bring back code that was set aside.
        const back = latest.current.aside.find((each) => each.draft.source === source);
        setDraft(back?.draft ?? { source, name: isAnother ? undefined : latest.current.draft.name });
        setUnopened(undefined);
        if (isAnother || back) pickTemporarily();
        if (!back) return;
        setLanguage(back.language);
        setAside(latest.current.aside.filter((each) => each !== back));
      },
      onFile: (file) => void latest.current.open(file),
    });
    return () => editor.current!.destroy();
  }, []);

  const isEmpty = draft.source.trim() === "";
  const excess =
    draft.source.length > menu.longestSource ? tooLong("The code", menu.longestSource) : undefined;
  const text = isEmpty || excess ? undefined : { ...draft, language: language || undefined };
  const { answer, error, isCurrent, retry } = useLive<Inspection>(
    "/insights/inspect",
    text && { ...text, ...choice },
    PAUSE_MS,
  );
  const shownAs = language || answer?.metrics.language;
  useEffect(() => void editor.current!.colourAs(shownAs), [shownAs]);
  useEffect(() => {
    if (isCurrent || !text) editor.current!.mark(draft.source, answer?.advice);
  }, [answer, isCurrent]);

  const fileName = draft.name ?? `program${findLanguage(shownAs ?? "")?.extensions[0] ?? ".txt"}`;
  return (
    <div class="dashboard">
      <section class="card writing" aria-label="Editor">
        <Choices
          comparing={comparing}
          language={language}
          detected={answer?.metrics.language}
          onLanguage={setLanguage}
        />
        <Toolbar
          {...{ isEmpty, open, tryExample }}
          save={() => save(fileName, new Blob([draft.source]))}
          undo={() => editor.current!.undo()}
          reset={() => {
            start({ source: "" });
            editor.current!.focus();
          }}
        />
        <Problem error={unopened} />
        <SetAsideList all={aside} restore={restore} />
        {draft.source.includes("\uFFFD") && (
          <div class="notice">
            <p>
              Some characters were not UTF-8, and show as �. Save the file as UTF-8 and open it again, or they
              will be lost.
            </p>
          </div>
        )}
        <div ref={host} class={draft.source ? "editor" : "editor blank"} />
        <p class="soft">Tab indents. Escape and then Tab leaves the editor. F8 goes to the next advice.</p>
      </section>
      <section class="card findings" aria-label="Findings" aria-busy={text && !isCurrent}>
        {isEmpty && (
          <Empty title="No code yet">
            <p>
              Type or paste a program, and its verdict, advice and metrics follow as you write. The server
              neither keeps nor runs it.
            </p>
          </Empty>
        )}
        <Problem error={excess} />
        <Problem
          error={error}
          retry={error instanceof ApiError && error.status === 400 ? undefined : retry}
        />
        {text && !(answer ?? error) && <Waiting>Reading the code…</Waiting>}
        {answer && (
          <>
            <Verdict file={answer.metrics} />
            <AdviceList file={answer.advice} goTo={(place) => editor.current!.goTo(place)} />
            <h2>Causes</h2>
            <div class="causes">
              <Causes diagnosis={answer.advice.diagnosis} />
            </div>
            {answer.advice.resemblances && <h2>Resemblance</h2>}
            {answer.advice.resemblances?.map((each, at) => (
              <ResemblanceView key={at} resemblance={each} />
            ))}
          </>
        )}
      </section>
      {answer && <MetricsCard file={answer.metrics} />}
      {answer && text && (
        <RewriteCard
          text={text}
          adopt={(source) => {
            show({ ...draft, source });
            editor.current!.goTo({ line: 1 });
          }}
        />
      )}
    </div>
  );
}
