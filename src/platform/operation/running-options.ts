export interface RunningOptions {
  /** Whether to run the programs, in the sandbox. Nothing is run without it. */
  readonly run?: boolean;
  /** Standard inputs by task (`--inputs`): folders with a folder for each task, or JSON Lines files. */
  readonly runInputs?: readonly string[];
  /** A name on the PATH, or a path; "python3" unless set. */
  readonly python?: string;
  /** For programs written in Python 2. */
  readonly python2?: string;
  /** Seconds of processor time for one run; 5 unless set. */
  readonly timeLimit?: number;
  /** Bytes for one run, child processes included; 512 MB unless set. */
  readonly memoryLimit?: number;
  /** Whether profiles are kept between runs of ductus; true unless set. */
  readonly cache?: boolean;
}
