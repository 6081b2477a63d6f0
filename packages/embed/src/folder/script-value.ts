// A sandboxed frame loads no module without CORS, so what is fetched later comes as a classic script.
import { OF_THIS_RELEASE, RELEASE, releaseQuery } from './release';
import { reportOtherRelease } from './renew';

const EVENT = 'learn-em:value';

type Handed<Value> = { value: Value; release?: string };

/** Called by a fetched script, with the value that it was fetched for. */
export function handOver(value: unknown): void {
  document.currentScript?.dispatchEvent(
    Object.assign(new CustomEvent(EVENT, { detail: value }), { release: RELEASE }),
  );
}

/** Called by a fetched script as it starts, for what was lent to it. */
export function borrowed<Lent>(): Lent {
  return (document.currentScript as unknown as { lent: Lent }).lent;
}

/** So that what was fetched ahead of need is still there when the connection has gone. */
const arrived = /* @__PURE__ */ new Map<string, unknown>();

/** Runs a script of ours for its value. It rejects if the script is missing, is not ours, or is of another release. */
export async function fetchValue<Value>(name: string, besideUrl: string, lent?: unknown): Promise<Value> {
  if (!arrived.has(name)) arrived.set(name, await requestValue(name, besideUrl, lent));
  return arrived.get(name) as Value;
}

async function requestValue<Value>(name: string, besideUrl: string, lent: unknown): Promise<Value> {
  const run = (query: string): Promise<Handed<Value>> =>
    runScript(new URL(name + query, besideUrl).href, lent);
  let handed = await run(releaseQuery());
  // It may be an old copy from the browser's cache.
  if (handed.release !== RELEASE) handed = await run(OF_THIS_RELEASE);
  if (handed.release === RELEASE) return handed.value;
  if (handed.release) reportOtherRelease(handed.release);
  throw new Error(`${name} is from another release.`);
}

function runScript<Value>(url: string, lent: unknown): Promise<Handed<Value>> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { lent });
    script.addEventListener(EVENT, (event) => {
      const { detail, release } = event as CustomEvent<Value> & { release?: string };
      resolve({ value: detail, release });
    });
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error(`${url} could not be loaded.`));
    };
    script.src = url;
    document.head.append(script);
  });
}
