import type { VNode } from "preact";
import type { CorpusContents, CorpusResource } from "../../src/server/contract/corpora.ts";
import { useResult } from "../jobs/job.ts";
import { Progress } from "../jobs/progress.tsx";
import { DiagnosticsView } from "../views/diagnostics.tsx";
import { contentsInWords } from "./library.ts";

function Unread({ reading }: CorpusResource): VNode | undefined {
  const contents = useResult<CorpusContents>(reading).value;
  return (
    contents && (
      <DiagnosticsView
        warnings={contents.warnings}
        ledger={contents.skipped}
        skippedFiles={contents.summary.skipped}
      />
    )
  );
}

/** What was found in a corpus, or how far the reading has come. */
export function Contents({ corpus }: { corpus: CorpusResource }): VNode {
  if (!corpus.summary) return <Progress job={corpus.reading} />;
  return (
    <>
      <p class="found-in">{`${contentsInWords(corpus.summary)}.`}</p>
      <Unread {...corpus} />
    </>
  );
}
