import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import type { Lesson } from '../packages/core/src/lesson/lesson';
import { buildScormZip, type ScormVersion } from '../packages/embed/src/export';
import { html, type Host } from './embed-host';

const { unzipSync } = createRequire(new URL('../packages/embed/', import.meta.url))('fflate');

export type Call = { method: string; name: string; value?: string; answer: string; error: string };

export async function unzipped(
  activity: Activity | Lesson,
  version: ScormVersion,
): Promise<Record<string, Uint8Array>> {
  return unzipSync(await buildScormZip(activity, { version }));
}

/** Serves a zip's files, and gives the address that its manifest launches. */
export async function upload(host: Host, activity: Activity | Lesson, version: ScormVersion) {
  const files = await unzipped(activity, version);
  for (const [name, bytes] of Object.entries(files)) host.put(`/course/${name}`, bytes);
  const manifest = Buffer.from(files['imsmanifest.xml']!).toString();
  return `${host.origin}/course/${/<resource .*href="(.*?)"/.exec(manifest)![1]}`;
}

/** A page with scorm-again as its runtime, starting from `cmi`, that notes each call in `window.calls`. */
export function lmsPage(host: Host, version: ScormVersion, cmi: object, body: string) {
  host.put('/scorm-again.js', readFileSync('node_modules/scorm-again/dist/scorm-again.min.js'));
  const [name, Runtime, prefix, finish] =
    version === '1.2'
      ? ['API', 'Scorm12API', 'LMS', 'Finish']
      : ['API_1484_11', 'Scorm2004API', '', 'Terminate'];
  const script = `calls = [];
    runtime = new ${Runtime}({ logLevel: 5 });
    runtime.loadFromJSON(${JSON.stringify(cmi)}, 'cmi');
    ${name} = {};
    for (const method of ['Initialize', 'GetValue', 'SetValue', 'Commit', '${finish}'])
      ${name}['${prefix}' + method] = (...args) => {
        const answer = runtime['${prefix}' + method](...args);
        calls.push({ method, name: args[0], value: args[1], answer, error: runtime.${prefix}GetLastError() });
        return answer;
      };`;
  return host.put(
    '/lms.html',
    html(`<script src="/scorm-again.js"></script><script>${script}</script>${body}`),
  );
}

/** Opens the package in a frame of Moodle's size. */
export async function launch(
  page: Page,
  host: Host,
  activity: Activity | Lesson,
  version: ScormVersion,
  cmi = {},
) {
  const frame = `<iframe src="${await upload(host, activity, version)}" width="714" height="666"></iframe>`;
  await page.goto(lmsPage(host, version, cmi, frame));
  return page.frameLocator('iframe');
}

export const callsOf = (page: Page) => page.evaluate<Call[]>('calls');

/** Leaves the package as a learner would, and gives what the runtime then holds. */
export async function leave(page: Page) {
  await page.locator('iframe').evaluate((frame: HTMLIFrameElement) => (frame.src = 'about:blank'));
  await expect.poll(async () => (await callsOf(page)).pop()?.method).toMatch(/Finish|Terminate/);
  return JSON.parse(await page.evaluate<string>('JSON.stringify(runtime.cmi)'));
}

const FORMATS: [name: RegExp, old: RegExp, current: RegExp][] = [
  [/suspend_data$/, /^[!-~]{1,4096}$/, /^[!-~]{1,4000}$/],
  [/\.id$/, /^[a-z\d-]{1,255}$/i, /^[a-z\d-]{1,255}$/i],
  [/(session_time|latency)$/, /^\d{2,4}:[0-5]\d:[0-5]\d$/, /^PT\d+(\.\d\d?)?S$/],
  [/\.(time|timestamp)$/, /^\d\d:\d\d:\d\d$/, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/],
  [/\.result$/, /^(correct|wrong)$/, /^(correct|incorrect)$/],
  [/_status$/, /^(in)?completed?$/, /^(in)?completed?$/],
];

/** Checks what scorm-again lets pass, and that it refused nothing. */
export function expectWellFormed(calls: Call[], version: ScormVersion) {
  const methods = calls.map(({ method }) => method).join(' ');
  expect(methods).toMatch(/^Initialize( (GetValue|SetValue|Commit))+ Commit (Finish|Terminate)$/);
  expect(
    calls.filter(
      ({ method, answer, error }) => method !== 'GetValue' && (answer !== 'true' || error !== '0'),
    ),
  ).toEqual([]);
  for (const { name, value } of calls.filter(({ method }) => method === 'SetValue')) {
    const format = FORMATS.find(([pattern]) => pattern.test(name));
    expect(value, name).toMatch(format?.[version === '1.2' ? 1 : 2] ?? /^.{0,250}$/);
  }
}
