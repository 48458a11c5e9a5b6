import { expect, test, vi } from "vitest";
import { readInputs } from "./read.ts";

const loaded = vi.hoisted((): string[] => []);
vi.mock("zod", () => ({ default: loaded.push("zod") }));
vi.mock("piscina", () => ({ default: loaded.push("piscina") }));
vi.mock("yauzl", () => ({ default: loaded.push("yauzl") }));
vi.mock("tar/parse", () => ({ default: loaded.push("tar") }));
vi.mock("csv-parse/sync", () => ({ default: loaded.push("csv-parse") }));

test("one source file is read without the libraries for other forms", async () => {
  expect((await readInputs([import.meta.filename])).documents).toHaveLength(1);
  expect(loaded).toEqual([]);
});
