import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../src/core/wording.ts";
import type { AdvisedFile, Place } from "../../src/insights/advice/schema.ts";
import { alsoInWords, NO_ADVICE, placeInWords } from "../../src/insights/advice/wording.ts";
import { AdviceMessage } from "../../src/insights/pages/advice.tsx";
import { ruleNamed } from "../../src/insights/rules/rules.ts";

const FIRST_FEW = 5;

export function AdviceList({
  file,
  goTo,
}: {
  file: AdvisedFile;
  goTo: (place: Pick<Place, "line">) => void;
}): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const { advice, notes } = file;
  return (
    <>
      <h2>Advice</h2>
      {notes.map(
        ({ line, message }) =>
          line && (
            <div key={message} class="notice bad">
              <p>{message}</p>
              <button type="button" onClick={() => goTo({ line })}>{`Go to line ${line}`}</button>
            </div>
          ),
      )}
      {advice.length === 0 && <p>{NO_ADVICE}</p>}
      <ol class="advice">
        {advice.slice(0, showsAll ? undefined : FIRST_FEW).map((each, at) => (
          <li key={at}>
            <div class="spread">
              <b>{ruleNamed(each.rule).advice.title}</b>
              <button type="button" class="quiet" onClick={() => goTo(each)}>
                {placeInWords(each)}
              </button>
            </div>
            <AdviceMessage text={`${each.message} ${alsoInWords(each)}`} />
          </li>
        ))}
      </ol>
      {advice.length > FIRST_FEW && (
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show ${grouped(advice.length - FIRST_FEW)} more`}
        </button>
      )}
    </>
  );
}
