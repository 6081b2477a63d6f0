// A sandboxed frame loads no module without CORS, so what is fetched later comes as a classic script.
const EVENT = 'learn-em:value';

/** Called by a fetched script, with the value that it was fetched for. */
export function handOver(value: unknown): void {
  document.currentScript?.dispatchEvent(new CustomEvent(EVENT, { detail: value }));
}

/** Runs a script of ours for its value. It rejects if the script is missing, or is not what was asked for. */
export function fetchValue<Value>(name: string, besideUrl: string): Promise<Value> {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.addEventListener(EVENT, (event) => resolve((event as CustomEvent<Value>).detail));
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error(`${name} could not be loaded.`));
    };
    script.src = new URL(name, besideUrl).href;
    document.head.append(script);
  });
}
