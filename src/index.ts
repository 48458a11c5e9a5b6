import "./library/catalogue.ts";

export type { Attribution, Candidate } from "./attribution/attribution-schema.ts";
export { type AttributeOptions, attribute } from "./attribution/operations/attribute.ts";
export { type ClusterOptions, cluster } from "./attribution/operations/cluster.ts";
export { type ClusterResult, clusterResultSchema } from "./attribution/operations/cluster-result.ts";
export { type DetectOptions, detect } from "./attribution/operations/detect.ts";
export { type DetectResult, detectResultSchema } from "./attribution/operations/detect-result.ts";
export { type EnrolOptions, enrol } from "./attribution/operations/enrol.ts";
export { type ExplainOptions, explain } from "./attribution/operations/explain.ts";
export { type ExplainResult, explainResultSchema } from "./attribution/operations/explain-result.ts";
export { type ForgetOptions, forget } from "./attribution/operations/forget.ts";
export {
  type AttributeResult,
  attributeResultSchema,
  type EnrolResult,
  type EvaluateResult,
  enrolResultSchema,
  evaluateResultSchema,
  type ForgetResult,
  forgetResultSchema,
  type TrainResult,
  trainResultSchema,
  type VerifyResult,
  verifyResultSchema,
} from "./attribution/operations/results.ts";
export { type TrainOptions, train } from "./attribution/operations/train.ts";
export { type VerifyOptions, verify } from "./attribution/operations/verify.ts";
export type { LedgerEntry } from "./core/corpus.ts";
export { InputError } from "./core/errors.ts";
export type { Part } from "./core/part.ts";
export type { ScreenOptions } from "./courses/operations/screen.declaration.ts";
export { type ScreenResult, screenResultSchema } from "./courses/operations/screen.declaration.ts";
export { type AdviseOptions, advise } from "./insights/operations/advise.ts";
export {
  type AdviseResult,
  adviseResultSchema,
  type RecommenderResult,
  recommenderResultSchema,
} from "./insights/operations/advise-result.ts";
export { type MetricsOptions, metrics } from "./insights/operations/metrics.ts";
export { type MetricsResult, metricsResultSchema } from "./insights/operations/metrics-result.ts";
export { type RecommenderOptions, recommender } from "./insights/operations/recommender.ts";
export { type RewriteResult, rewriteResultSchema } from "./insights/operations/rewrite/result.ts";
export { type RewriteOptions, rewrite } from "./insights/operations/rewrite/rewrite.ts";
export { screen } from "./library/functions.ts";
export { type DoctorOptions, doctor } from "./library/operations/doctor.ts";
export { type DoctorResult, doctorResultSchema } from "./library/operations/doctor-result.ts";
export { type RunningWorker, type WorkerOptions, worker } from "./library/operations/worker.ts";
export type { CommonOptions, RunningOptions } from "./platform/operation/options.ts";
export { renderReport } from "./platform/operation/runner.ts";
export { type AuditOptions, audit } from "./research/operations/audit.ts";
export { type AuditResult, auditResultSchema } from "./research/operations/audit-result.ts";
export {
  type FeaturesResult,
  featuresResultSchema,
  type MethodsResult,
  methodsResultSchema,
} from "./research/operations/bench-results.ts";
export { collectCodeforces } from "./research/operations/collect/codeforces.ts";
export { collectGit } from "./research/operations/collect/git.ts";
export { collectGithub } from "./research/operations/collect/github.ts";
export { collectMachine } from "./research/operations/collect/machine.ts";
export type {
  CollectCodeforcesOptions,
  CollectGithubOptions,
  CollectGitOptions,
  CollectMachineOptions,
} from "./research/operations/collect/options.ts";
export {
  type CollectBlameResult,
  type CollectCodeforcesResult,
  type CollectMachineResult,
  collectBlameResultSchema,
  collectCodeforcesResultSchema,
  collectMachineResultSchema,
} from "./research/operations/collect/result.ts";
export { type EvaluateOptions, evaluate } from "./research/operations/evaluate/evaluate.ts";
export { type FeaturesOptions, features } from "./research/operations/features.ts";
export { methods } from "./research/operations/methods.ts";
export { type BuildPairsOptions, buildPairs } from "./research/operations/pairs/build.ts";
export {
  type BuildPairsResult,
  buildPairsResultSchema,
  type ScorePairsResult,
  scorePairsResultSchema,
} from "./research/operations/pairs/results.ts";
export { type ScorePairsOptions, scorePairs } from "./research/operations/pairs/score.ts";
export { type ProfileOptions, profile } from "./research/operations/profile/profile.ts";
export { type ProfileResult, profileResultSchema } from "./research/operations/profile/result.ts";
export { type StudyResult, studyResultSchema } from "./research/operations/study/result.ts";
export { type StudyOptions, study } from "./research/operations/study/study.ts";
export { featureSet, learner, step } from "./research/recipes/parts.ts";
export { type Server, serve } from "./server/serve.ts";
export type { ServeOptions } from "./server/settings.ts";
export type { Group, Recipe } from "./style/methods/recipe.ts";
