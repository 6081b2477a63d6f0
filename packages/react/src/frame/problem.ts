import { LearnEmError, type Problem } from '@learn-em/core';

/** Runs `make`, and turns a refusal by core, such as an empty list, into something that can be shown. */
export function attempt<T>(
  make: () => T,
): { value: T; problem?: undefined } | { value?: undefined; problem: Problem } {
  try {
    return { value: make() };
  } catch (error) {
    if (!(error instanceof LearnEmError)) throw error;
    return { problem: { code: error.code, message: error.message } };
  }
}
