import { Deserializer, Serializer } from "node:v8";
import { spans } from "../../core/lists.ts";

/** A serialised value. Each part is either some bytes or a reference to them. */
export interface Payload<Part> {
  /** The body is cut into slices, so that inputs which start with the same large value share those slices. */
  readonly body: readonly Part[];
  /** The shared buffers, each in one piece. The body holds only offsets into them. */
  readonly shared: readonly Part[];
}

const SLICE_BYTES = 2 ** 18;
const NOT_SHARED = 0;

const kinds = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

type View = InstanceType<(typeof kinds)[number]>;
type Kind = new (buffer: ArrayBufferLike, offset?: number, length?: number) => View;

/** Copies what a message between threads would, as `v8.serialize` does, but sets shared memory aside. */
class PayloadSerializer extends Serializer {
  readonly numbers = new Map<SharedArrayBuffer, number>();
  declare readonly _setTreatArrayBufferViewsAsHostObjects: (flag: boolean) => void;

  _writeHostObject(view: View): void {
    const kind = kinds.findIndex((each) => view instanceof each);
    if (kind < 0) throw new TypeError(`A ${view.constructor.name} cannot be sent to a worker.`);
    const { buffer } = view as { buffer: ArrayBufferLike };
    this.writeUint32(kind);
    this.writeDouble(view.length);
    if (buffer instanceof SharedArrayBuffer) {
      if (!this.numbers.has(buffer)) this.numbers.set(buffer, this.numbers.size + 1);
      this.writeUint32(this.numbers.get(buffer)!);
      this.writeDouble(view.byteOffset);
    } else {
      this.writeUint32(NOT_SHARED);
      this.writeRawBytes(view);
    }
  }
}

class PayloadDeserializer extends Deserializer {
  shared: readonly Uint8Array[] = [];

  _readHostObject(): View {
    const kind = kinds[this.readUint32()]!;
    const length = this.readDouble();
    const number = this.readUint32();
    if (number !== NOT_SHARED)
      return new (kind as Kind)(this.shared[number - 1]!.buffer, this.readDouble(), length);
    return new (kind as Kind)(new Uint8Array(this.readRawBytes(length * kind.BYTES_PER_ELEMENT)).buffer);
  }
}

export function pack(value: unknown): Payload<Uint8Array> {
  const serializer = new PayloadSerializer();
  serializer._setTreatArrayBufferViewsAsHostObjects(true);
  serializer.writeHeader();
  serializer.writeValue(value);
  const body = serializer.releaseBuffer();
  return {
    body: spans(body.length, SLICE_BYTES).map(([start, end]) => body.subarray(start, end)),
    shared: [...serializer.numbers.keys()].map((buffer) => new Uint8Array(buffer)),
  };
}

/** Each of `shared` must fill its buffer. */
export function unpack({ body, shared }: Payload<Uint8Array>): unknown {
  const deserializer = new PayloadDeserializer(Buffer.concat(body));
  deserializer.shared = shared;
  deserializer.readHeader();
  return deserializer.readValue();
}

export function partsOf<Part>({ body, shared }: Payload<Part>): Part[] {
  return [...body, ...shared];
}

export async function mapParts<A, B>(
  payload: Payload<A>,
  change: (part: A) => Promise<B>,
): Promise<Payload<B>> {
  const parts = await Promise.all(partsOf(payload).map(change));
  return { body: parts.slice(0, payload.body.length), shared: parts.slice(payload.body.length) };
}
