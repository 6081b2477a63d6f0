import type { Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import type { ScormVersion } from '../packages/embed/src/export';
import { html, type Host } from './embed-host';
import { upload } from './scorm-lms';

type Values = Record<string, string>;

/**
 * Runs in the page. It has the habits of Moodle's runtime that lose marks: a commit always answers "true", and in 1.2
 * a value is sent only if it has changed since the last commit, and the finish completes what was not attempted.
 */
function runtime(version: ScormVersion, stored: Values) {
  const values = { ...stored };
  const compared = { ...stored };
  let sending: Promise<unknown> = Promise.resolve();
  const commit = () => {
    const changed = Object.entries(values).filter(([name, value]) => compared[name] !== value);
    if (version === '1.2') Object.assign(compared, values);
    const body = JSON.stringify(Object.fromEntries(changed));
    sending = sending.then(() => fetch('/gradebook', { method: 'POST', body })).catch(() => {});
    return 'true';
  };
  const get = (name: string) =>
    name === 'cmi.interactions._count'
      ? String(Object.keys(values).filter((each) => /^cmi\.interactions\.\d+\.id$/.test(each)).length)
      : (values[name] ?? '');
  const set = (name: string, value: string) => {
    values[name] = value;
    return 'true';
  };
  const finish = () => {
    if (values['cmi.core.lesson_status'] === 'not attempted') values['cmi.core.lesson_status'] = 'completed';
    commit();
    void sending.then(() => Object.assign(window, { isFinished: true }));
    return 'true';
  };
  const start = () => 'true';
  Object.assign(
    window,
    version === '1.2'
      ? {
          API: {
            LMSInitialize: start,
            LMSGetValue: get,
            LMSSetValue: set,
            LMSCommit: commit,
            LMSFinish: finish,
          },
        }
      : {
          API_1484_11: { Initialize: start, GetValue: get, SetValue: set, Commit: commit, Terminate: finish },
        },
  );
}

/** One pupil's attempt at one activity, in a model of Moodle. */
export async function moodle(page: Page, host: Host, activity: Activity, version: ScormVersion) {
  const [core, status, mode] =
    version === '1.2' ? ['cmi.core.', 'lesson_status', 'lesson_mode'] : ['cmi.', 'completion_status', 'mode'];
  const stored: Values = { [core + status]: version === '1.2' ? 'not attempted' : 'unknown' };
  const frame = `<iframe src="${await upload(host, activity, version)}" width="714" height="666"></iframe>`;
  let isDown = false;
  await page.route(`${host.origin}/**`, (route) => {
    if (isDown) return route.abort();
    if (!route.request().url().endsWith('/gradebook')) return route.fallback();
    Object.assign(stored, route.request().postDataJSON());
    return route.fulfill();
  });

  return {
    /** An attempt that is complete opens for review. */
    async open(button: 'Enter' | 'Preview' = 'Enter') {
      const how =
        button === 'Preview' ? 'browse' : stored[core + status] === 'completed' ? 'review' : 'normal';
      const values = {
        ...stored,
        [core + mode]: how,
        [`${core}credit`]: how === 'normal' ? 'credit' : 'no-credit',
      };
      const script = `<script>(${runtime})('${version}', ${JSON.stringify(values)})</script>`;
      await page.goto(host.put('/moodle.html', html(script + frame)));
      return page.frameLocator('iframe');
    },
    async leave() {
      await page.locator('iframe').evaluate((element: HTMLIFrameElement) => (element.src = 'about:blank'));
      await page.waitForFunction('window.isFinished');
    },
    /** With `device`, the browser knows. With `school`, it still believes that it is online. */
    async cut(link: 'device' | 'school' | 'none') {
      isDown = link !== 'none';
      await page.context().setOffline(link === 'device');
    },
    grade: () =>
      stored[core + status] === 'completed' ? Number(stored[`${core}score.raw`] ?? 0) : undefined,
    /** Each interaction's id, type and result, by position. */
    answers: () =>
      activity.list.words.map((_, at) =>
        ['id', 'type', 'result']
          .map((field) => stored[`cmi.interactions.${at}.${field}`])
          .join(' ')
          .trim(),
      ),
  };
}
