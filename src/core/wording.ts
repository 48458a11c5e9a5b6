/** "1 file", "2,100 files". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** Writes a number with commas between thousands. `Intl` would do it too, but takes 15 ms to start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function percent(share: number, decimals: number = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

/** A rate as the user would have typed it: "5%", "0.25%". */
export function rateInWords(rate: number): string {
  return `${Number((100 * rate).toPrecision(3))}%`;
}

/** Never rounds to impossibility or certainty. */
export function chanceInWords(probability: number): string {
  return probability > 0.99 ? ">99%" : probability < 0.01 ? "<1%" : percent(probability, 0);
}

/** The first few of a long list. */
export function someOf(names: readonly string[], most: number = 5): string {
  const shown = names.slice(0, most).join(", ");
  return names.length > most ? `${shown} and ${grouped(names.length - most)} more` : shown;
}

/** "+1.25", "-0.40". */
export function signed(value: number): string {
  return `${value > 0 ? "+" : ""}${value.toFixed(2)}`;
}

/** "61.0% to 72.5%". */
export function percentRange([low, high]: readonly [number, number]): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** A column of a table that both the terminal and a page can show. */
export interface TextColumn<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string;
}
