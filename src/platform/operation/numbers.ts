import { InputError } from "../../core/errors.ts";

const WHOLE_NUMBERS: Readonly<Record<string, readonly [least: number, most: number]>> = {
  threads: [1, 256],
  seed: [0, 2 ** 31 - 1],
  folds: [1, 100_000],
  repeats: [1, 1000],
  permutations: [19, 9999],
  knownFiles: [1, 1000],
  groups: [1, 1_000_000],
  top: [1, 1_000_000],
};

/** Options mean the same in every operation, so one check serves all. */
export function checkNumbers(options: object): void {
  for (const [name, value] of Object.entries(options)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const bounds = WHOLE_NUMBERS[name];
    if (value === undefined) continue;
    if (bounds && !(Number.isInteger(value) && value >= bounds[0] && value <= bounds[1])) {
      throw new InputError(
        `--${flag}: ${value} is out of range.\nGive a whole number from ${bounds[0]} to ${bounds[1]}.`,
      );
    }
    if (name.endsWith("Rate") && !(value > 0 && value < 1)) {
      throw new InputError(
        `--${flag}: ${value} is not a share between 0 and 1.\nFor one in twenty, give 0.05 or 5%.`,
      );
    }
  }
}
