export const EXIT = { passed: 0, failed: 1, couldNotRun: 2 } as const;

/** Ends the command with its message, and no stack trace. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.couldNotRun) {
    super(message);
    this.exitCode = exitCode;
  }
}
