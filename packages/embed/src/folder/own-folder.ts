/** The running script, which is known only while it first runs. One that is written into its page has no `src`. */
const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** An address in the running script's folder. With no folder known it is empty, and a fetch asks for nothing. */
export function ownFolder(): string {
  return script ? script.src || location.href : '';
}
