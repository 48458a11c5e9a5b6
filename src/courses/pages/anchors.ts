// By place in the result, so that no name reaches the browser's history.

export function pageAnchor(place: number): string {
  return `student-${place + 1}`;
}

/** The address of a student's page. */
export type PageLink = (place: number) => string;

export function rowAnchor(place: number): string {
  return `row-${place + 1}`;
}
