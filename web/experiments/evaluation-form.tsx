import type { VNode } from "preact";
import { someOf } from "../../src/core/wording.ts";
import type { MethodsResult } from "../../src/research/operations/methods.declaration.ts";
import type { CorpusResource } from "../../src/server/contract/corpora.ts";
import type { Job } from "../../src/server/contract/jobs.ts";
import type { RequestFor } from "../../src/server/contract/operations.ts";
import { get, post } from "../api/client.ts";
import { Form } from "../controls/buttons.tsx";
import { Check, Select, type SelectOption } from "../controls/fields.tsx";
import { Loaded } from "../controls/states.tsx";
import { choicesOf } from "../library/library.ts";
import { useLoad } from "../state/load.ts";
import { useMemoryState } from "../state/memory-state.ts";
import { goAfter } from "../state/route.ts";

export interface FormProps {
  /** Set once the corpus has been read. */
  readonly corpus?: CorpusResource;
  readonly corpora: readonly CorpusResource[];
}

const SPLITS: readonly SelectOption[] = [
  ["", "Whole tasks, if shared"],
  ["k-fold", "Files at random"],
  ["by-task", "Whole tasks"],
  ["by-time", "The latest work"],
];
export const FOLDS: readonly SelectOption[] = [
  ["", "The usual"],
  ...["2", "3", "5", "10"].map((n): SelectOption => [n, n]),
];

const EXTRAS = {
  analyses: ["Every plot", "Which features matter, and accuracy by authors and files. Several times slower."],
  openSet: ["Strangers", "How often someone who is not in the corpus is given a name."],
  verification: ["Verification", "How well the likelihood ratios tell one hand from two."],
  disguise: ["Disguises", "Accuracy once comments, layout and names have been changed."],
} as const;

interface Plan extends Partial<Record<keyof typeof EXTRAS, boolean>> {
  readonly methods: readonly string[];
  readonly learner: string;
  /** A split's name, the id of a corpus to test on, or empty for the default split. */
  readonly heldOut: string;
  readonly folds: string;
}

function requestFor(
  corpus: CorpusResource,
  test: CorpusResource | undefined,
  plan: Plan,
): RequestFor<"evaluate"> {
  const { methods, learner, heldOut, folds } = plan;
  const protocol = test ? `tested on ${test.name}` : heldOut;
  return {
    corpus: corpus.id,
    name: `${someOf(methods, 3)}${learner && ` with ${learner}`} on ${corpus.name}${protocol && `, ${protocol}`}`.slice(
      0,
      200,
    ),
    method: [...methods],
    learner: learner ? [learner] : undefined,
    ...(test ? { test: test.id } : { split: heldOut || undefined, folds: Number(folds) || undefined }),
    analyses: plan.analyses ? ["all"] : undefined,
    openSet: plan.openSet,
    verification: plan.verification,
    disguise: plan.disguise ? ["all"] : undefined,
  };
}

function Fields({ corpus, corpora, offered }: FormProps & { offered: MethodsResult }): VNode {
  const [kept, setPlan] = useMemoryState<Plan>("evaluation", {
    methods: [offered.methods[0]!.name],
    learner: "",
    heldOut: "",
    folds: "",
  });
  const others = corpora.filter(({ id, summary }) => summary && id !== corpus?.id);
  const heldOuts = [
    ...SPLITS,
    ...choicesOf(others).map(([id, name]): SelectOption => [id, `Another corpus: ${name}`]),
  ];
  const plan = heldOuts.some(([value]) => value === kept.heldOut) ? kept : { ...kept, heldOut: "" };
  const set = (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes });
  const test = others.find(({ id }) => id === plan.heldOut);
  const run = async (): Promise<string[]> => [
    "experiments",
    "results",
    (await post<Job>("/evaluate", requestFor(corpus!, test, plan))).id,
  ];
  return (
    <Form
      submit="Run the evaluation"
      action={() => goAfter(run)}
      missing={corpus ? plan.methods.length === 0 && "Choose a method first." : "Add a corpus first."}
    >
      <fieldset>
        <legend>Methods, compared on the same files</legend>
        <div class="choices">
          {offered.methods.map(({ name, summary }) => (
            <Check
              key={name}
              label={name}
              hint={summary.replaceAll("`", "")}
              value={plan.methods.includes(name)}
              onChange={(on) =>
                set({ methods: on ? [...plan.methods, name] : plan.methods.filter((each) => each !== name) })
              }
            />
          ))}
        </div>
      </fieldset>
      <div class="fields">
        <Select
          label="Held out for testing"
          hint="Where the corpus records no shared tasks, the first choice holds out files at random."
          choices={heldOuts}
          value={plan.heldOut}
          onChange={(heldOut) => set({ heldOut })}
        />
        {!test && (
          <Select label="Folds" choices={FOLDS} value={plan.folds} onChange={(folds) => set({ folds })} />
        )}
        <Select
          label="Learner"
          choices={[
            ["", "Each method's own"],
            ...offered.learners.map(({ name }): SelectOption => [name, name]),
          ]}
          value={plan.learner}
          onChange={(learner) => set({ learner })}
        />
      </div>
      <fieldset>
        <legend>Also measure</legend>
        <div class="choices">
          {Object.entries(EXTRAS).map(([name, [label, hint]]) => (
            <Check
              key={name}
              label={label}
              hint={hint}
              value={plan[name as keyof typeof EXTRAS] ?? false}
              onChange={(on) => set({ [name]: on })}
            />
          ))}
        </div>
      </fieldset>
    </Form>
  );
}

export function EvaluationForm(props: FormProps): VNode {
  const offered = useLoad((signal) => get<MethodsResult>("/methods", signal), []);
  return <Loaded from={offered}>{(value) => <Fields {...props} offered={value} />}</Loaded>;
}
