/** The five causes of low quality in Abdullah (2025). Labels and saved recommenders keep this order. */
export const CAUSES = ["volume", "lines", "cyclomatic", "comments", "difficulty"] as const;
export type Cause = (typeof CAUSES)[number];
