import { z } from "zod";

const entrySchema = z.object({
  dtype: z.string(),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
});

/** Gives the bytes of each tensor of a safetensors file: a length, a header in JSON, and then the data. */
export function readSafetensors(file: Buffer): Map<string, { dtype: string; bytes: Buffer }> {
  const start = file.length < 8 ? Number.POSITIVE_INFINITY : 8 + Number(file.readBigUInt64LE(0));
  if (start > file.length) throw new Error("its weights are cut off, or are not safetensors");
  const { __metadata__: _, ...header } = JSON.parse(file.toString("utf8", 8, start));
  const tensors = Object.entries(header).map(([name, entry]) => {
    const { dtype, data_offsets: [first, end] = [] } = entrySchema.safeParse(entry).data ?? {};
    if (dtype === undefined || start + end! > file.length)
      throw new Error(`its tensor ${name} is cut off or damaged`);
    return [name, { dtype, bytes: file.subarray(start + first!, start + end!) }] as const;
  });
  return new Map(tensors);
}
