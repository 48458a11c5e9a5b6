/** System calls that a program is refused, with their numbers on x86-64 and on ARM64. */
const REFUSED: Readonly<Record<string, readonly [x64: number, arm64: number]>> = {
  // These hold memory that no process is charged for.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  mq_open: [240, 180],
  // These reach into the process that takes the measurements.
  ptrace: [101, 117],
  process_vm_writev: [311, 271],
  pidfd_getfd: [438, 438],
  // The user's keyrings are inherited.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  // Large parts of the kernel that no coursework needs.
  bpf: [321, 280],
  io_uring_setup: [425, 425],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
};

/** Refused but for local ones, which multiprocessing uses: a network namespace does not cover every other kind. */
const SOCKET = [41, 198] as const;
const LOCAL_SOCKET = 1;

/** Node's name for each, the kernel's (linux/audit.h), and its column above. */
const PROCESSORS: Readonly<Record<string, { audit: number; column: 0 | 1 }>> = {
  x64: { audit: 0xc000003e, column: 0 },
  arm64: { audit: 0xc00000b7, column: 1 },
};

const Op = { load: 0x20, ifEqual: 0x15, ifAtLeast: 0x35, answer: 0x06 } as const;
const Field = { number: 0, processor: 4, firstArgument: 16 } as const;
const ALLOW = 0x7fff0000;
const NOT_PERMITTED = 0x00050001;
/** From here on, x86-64 numbers its calls a second time. */
const X32_CALLS = 0x40000000;

/** A seccomp program for bubblewrap, or nothing for a processor whose numbers are not known. */
export function syscallFilter(): Buffer | undefined {
  const known = PROCESSORS[process.arch];
  if (!known) return undefined;
  const numbers = Object.values(REFUSED).map((each) => each[known.column]);
  const steps: [op: number, skipIfTrue: number, skipIfFalse: number, operand: number][] = [
    [Op.load, 0, 0, Field.processor],
    [Op.ifEqual, 0, numbers.length + 6, known.audit],
    [Op.load, 0, 0, Field.number],
    [Op.ifAtLeast, numbers.length + 4, 0, X32_CALLS],
  ];
  for (const [index, number] of numbers.entries())
    steps.push([Op.ifEqual, numbers.length - index + 3, 0, number]);
  steps.push(
    [Op.ifEqual, 0, 2, SOCKET[known.column]],
    [Op.load, 0, 0, Field.firstArgument],
    [Op.ifEqual, 0, 1, LOCAL_SOCKET],
    [Op.answer, 0, 0, ALLOW],
    [Op.answer, 0, 0, NOT_PERMITTED],
  );
  const bytes = Buffer.alloc(8 * steps.length);
  for (const [index, [op, skipIfTrue, skipIfFalse, operand]] of steps.entries()) {
    bytes.writeUInt16LE(op, 8 * index);
    bytes.set([skipIfTrue, skipIfFalse], 8 * index + 2);
    bytes.writeUInt32LE(operand, 8 * index + 4);
  }
  return bytes;
}
