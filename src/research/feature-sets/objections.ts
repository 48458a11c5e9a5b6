function isCount(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= most;
}

export function unlessCount(setting: string, value: number, most: number): string | undefined {
  return isCount(value, most) ? undefined : `${setting} must be a whole number from 1 to ${most}`;
}

export function unlessDistinct(setting: string, values: readonly (string | number)[]): string | undefined {
  const repeated = values.find((value, index) => values.indexOf(value) < index);
  return repeated === undefined ? undefined : `${setting} has ${JSON.stringify(repeated)} twice`;
}

export function unlessLengths(lengths: readonly number[], most: number): string | undefined {
  return lengths.length > 0 && lengths.every((length) => isCount(length, most))
    ? unlessDistinct("lengths", lengths)
    : `lengths must be one or more whole numbers from 1 to ${most}`;
}

/** An entry that `cut` would not leave whole could never be found in a text. */
export function unlessSingle(
  setting: string,
  words: readonly string[],
  cut: (text: string) => string[],
): string | undefined {
  const broken = words.find((word) => typeof word !== "string" || cut(word)[0] !== word);
  return broken === undefined
    ? undefined
    : `${setting} must hold single words, and ${JSON.stringify(broken)} is not one`;
}
