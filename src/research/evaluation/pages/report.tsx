import type { Report } from "../../../pages/page.tsx";
import type { Evaluation } from "../evaluation-schema.ts";
import { closedSetLines, protocolInWords } from "../summary.ts";
import { Authors } from "./authors.tsx";
import { CloudsSection } from "./clouds.tsx";
import { ConfusionMatrix } from "./confusion.tsx";
import { Contenders, scoresSheet } from "./contenders.tsx";
import { Curves } from "./curves.tsx";
import { EvidenceSections } from "./evidence.tsx";
import { Gain } from "./gain.tsx";
import { Groups } from "./groups.tsx";
import { Importance } from "./importance.tsx";
import { Matching } from "./matching.tsx";
import { MeasuresTable } from "./measures.tsx";
import { Modalities } from "./modalities.tsx";
import { Reduced } from "./reduced.tsx";
import { WordsSection } from "./words.tsx";

const css = `
.measures th { width: 19rem; color: inherit; font-size: inherit; font-weight: 400; }
.measures .number { width: 6rem; font-weight: 600; }
.columns > * { min-width: 0; }
.pairs { grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); }
.legend { min-height: 1.5em; }
.legend span { display: inline-block; }
figcaption p { margin: 0; }
thead th { vertical-align: bottom; }
th.number { white-space: normal; }
.confused { max-width: 32rem; }
td:first-child { overflow-wrap: anywhere; min-width: 7rem; }
summary, .download { margin: .3rem 0; font-size: .88rem; }
@media print { .download { display: none; } }
`;

export function evaluationReport(evaluation: Evaluation): Report {
  const { contenders, method, perAttribute, words, analyses, seed } = evaluation;
  const body = (
    <>
      <p>{protocolInWords(evaluation)}</p>
      {contenders.length > 1 && <Contenders {...evaluation} />}
      <Modalities {...evaluation} />
      <h2>When the author is among the candidates</h2>
      {contenders.length > 1 && (
        <p>{`From here on, all is of the first contender, ${method}, unless another is named.`}</p>
      )}
      <MeasuresTable lines={closedSetLines(evaluation)} />
      {contenders.length === 1 && <scoresSheet.Download {...evaluation} />}
      <EvidenceSections {...evaluation} />
      <Matching {...evaluation} />
      <ConfusionMatrix {...evaluation} />
      <Authors {...evaluation} />
      {perAttribute.length > 0 && <Groups {...evaluation} />}
      <Curves {...evaluation} />
      {(analyses.importance || analyses.reduced) && (
        <section>
          <h2>Which columns matter</h2>
          <Importance {...evaluation} />
          <Gain {...evaluation} />
          <Reduced {...evaluation} />
        </section>
      )}
      {words.commonest.length > 0 && <WordsSection {...evaluation} />}
      <CloudsSection {...evaluation} />
      {analyses.omitted.length > 0 && (
        <section>
          <h2>Analyses that do not apply</h2>
          <ul>
            {analyses.omitted.map(({ analysis, reason }) => (
              <li key={analysis}>
                <code>{analysis}</code>
                {`: ${reason}.`}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
  return { title: "How well does it work?", body, css, seed };
}
