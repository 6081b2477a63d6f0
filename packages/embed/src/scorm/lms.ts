export type ScormVersion = '1.2' | '2004';

/** An element of the data model, and its value. */
export type Field = [name: string, value: string];

/** A learning management system's runtime, with the two versions' method names made one. */
export type Lms = {
  version: ScormVersion;
  start(): boolean;
  get(name: string): string;
  set(name: string, value: string): boolean;
  commit(): boolean;
  finish(): void;
};

type Api = Record<string, ((...args: string[]) => unknown) | undefined>;

/** Only what the search needs of a window. */
export type Frame = { parent: Frame | null; opener?: Frame | null; API?: Api; API_1484_11?: Api };

/** Guards against windows that open each other. */
const MAX_OPENERS = 5;

/** The runtime in this window, its parents, or those of the window that opened them. */
export function findLms(start: Frame, version: ScormVersion): Lms | undefined {
  const name = version === '1.2' ? 'API' : 'API_1484_11';
  let frame: Frame | null | undefined = start;
  for (let openers = 0; frame && openers <= MAX_OPENERS;) {
    try {
      const api = frame[name];
      if (api?.[version === '1.2' ? 'LMSInitialize' : 'Initialize']) return wrap(api, version);
    } catch {
      // A frame from another site cannot be read, but its parent may be ours.
    }
    if (frame.parent && frame.parent !== frame) {
      frame = frame.parent;
    } else {
      frame = frame.opener;
      openers++;
    }
  }
  return undefined;
}

function wrap(api: Api, version: ScormVersion): Lms {
  const call = (method: string, ...args: string[]): string => {
    try {
      // Some runtimes answer with a real boolean or number.
      return String(api[version === '1.2' ? `LMS${method}` : method]?.(...args) ?? '');
    } catch {
      return '';
    }
  };
  return {
    version,
    start: () => call('Initialize', '') === 'true',
    get: (name) => call('GetValue', name),
    set: (name, value) => call('SetValue', name, value) === 'true',
    commit: () => call('Commit', '') === 'true',
    finish: () => void call(version === '1.2' ? 'Finish' : 'Terminate', ''),
  };
}
