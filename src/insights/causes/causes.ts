/** In the order of the thesis's five bits. */
export const CAUSES = ["volume", "lines", "cyclomatic", "comments", "difficulty"] as const;
export type Cause = (typeof CAUSES)[number];
