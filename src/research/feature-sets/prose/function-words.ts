import { wordList } from "../../../syntax/language.ts";

/** English determiners, pronouns, prepositions, conjunctions, auxiliaries and particles. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  wordList(`
    a an the this that these those each every either neither some any no all both few many much more most
    less least several such other another enough
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she
    her hers herself it its itself they them their theirs themselves one who whom whose which what whoever
    whatever whichever anybody anyone anything everybody everyone everything nobody none nothing somebody
    someone something
    about above across after against along among around as at before behind below beneath beside besides
    between beyond by despite down during except for from in inside into like near of off on onto out
    outside over past per since through throughout till to toward towards under unlike until up upon via
    with within without
    and but or nor so yet although because if once than though unless when whenever where whereas wherever
    whether while why how however therefore thus hence
    am is are was were be been being have has had having do does did can could may might must shall should
    will would ought cannot
    not there here then also just only even very too
  `),
);
