/** One file, repository or person could not be had. The ledger takes the message, and the run goes on. */
export class Unavailable extends Error {
  /** Whether another run may do better. */
  readonly mayPass: boolean;

  constructor(reason: string, { mayPass = false }: { mayPass?: boolean } = {}) {
    super(reason);
    this.mayPass = mayPass;
  }
}

export async function orUnavailable<T>(work: Promise<T>): Promise<T | Unavailable> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Unavailable) return error;
    throw error;
  }
}
