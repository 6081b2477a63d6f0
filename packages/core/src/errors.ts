/** A wrong call by a programmer. `code` is stable; the set of codes can grow. */
export class LearnEmError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.name = 'LearnEmError';
    this.code = code;
  }
}

/** Why a person's data could not be used. `message` is plain English; the set of codes can grow. */
export type Problem = { code: string; message: string };
