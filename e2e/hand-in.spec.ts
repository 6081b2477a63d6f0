import { expect, type Page } from '@playwright/test';
import { readHandIns } from '../packages/core/src/classroom/code/read-hand-ins';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { html, test } from './embed-host';
import { activityOf, part, win, type Scope } from './embed-play';
import { ROUTES } from './embed-routes';
import { tapTwice } from './tap-twice';

test.use({ reducedMotion: 'reduce' });

const UP = activityOf(['up']);
const SCRIPT = '**/learn-em-hand-in.js';

async function finishAs(scope: Scope, name: string) {
  await win(scope, 'up');
  await part(scope, 'name').fill(name);
}

async function expectHandIn(scope: Scope, name: string) {
  const { handIns } = await readHandIns(await part(scope, 'hand-in-code').inputValue());
  expect(handIns).toMatchObject([{ name, title: 'Week 3', results: [{ word: 'up', correct: true }] }]);
}

const fetches = (requests: string[]) => requests.filter((url) => url.includes('hand-in')).length;

for (const route of ['link', 'script', 'offline file']) {
  test(`a child hands in from the ${route}`, async ({ page, host }) => {
    const scope = await ROUTES[route]!(page, host, UP);
    await finishAs(scope, 'Zoë');
    expect(fetches(host.requests)).toBe(0);
    await page.keyboard.press('Enter');
    await expectHandIn(scope, 'Zoë');
    await expect(part(scope, 'hand-in-ways')).toBeFocused();
    expect(fetches(host.requests)).toBe(route === 'offline file' ? 0 : 1);
  });
}

test('a portal that has the result offers no Hand in', async ({ page, host }) => {
  const scope = await ROUTES['SCORM zip']!(page, host, UP);
  await finishAs(scope, 'Ava');
  await expect(part(scope, 'hand-in')).toHaveCount(0);
});

async function expectWholeQr(page: Page, least: number) {
  await expect(part(page, 'hand-in-qr')).toBeInViewport({ ratio: 0.99 });
  expect((await part(page, 'hand-in-qr').boundingBox())!.width).toBeGreaterThanOrEqual(least);
}

test('the QR code fills a phone and a laptop, after a double tap', async ({ page, host }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(await host.link(UP));
  await finishAs(page, 'Ava');
  await tapTwice(page, part(page, 'hand-in'));
  await expectWholeQr(page, 280);
  await expectNoSidewaysScroll(page);
  await expectNoAxeViolations(page);

  await page.setViewportSize({ width: 1366, height: 650 });
  await part(page, 'hand-in').click();
  await expectWholeQr(page, 550);
});

test('a blocked script says so, and the next press tries again', async ({ page, host }) => {
  await page.route(SCRIPT, (route) => route.abort(), { times: 1 });
  await page.goto(await host.link(UP));
  await finishAs(page, 'Ava');
  await part(page, 'hand-in').click();
  await expect(page.getByText('Hand in did not open')).toBeVisible();
  await part(page, 'hand-in').click();
  await expectHandIn(page, 'Ava');
});

test('a sandboxed frame copies the code, and links to the form', async ({ page, host }) => {
  const formUrl = 'https://forms.office.com/Pages/ResponsePage.aspx?id=x&r1=CODE';
  const frame = `<iframe sandbox="allow-scripts" width="700" height="650" src="${await host.link({ ...UP, formUrl })}"></iframe>`;
  await page.goto(host.put('/portal.html', html(`<input aria-label="Answer">${frame}`)));
  const scope = page.frameLocator('iframe');
  await finishAs(scope, 'Ava');
  await part(scope, 'hand-in').click();
  const link = await part(scope, 'hand-in-code').inputValue();
  const code = link.slice(link.indexOf('v1-handin-'));
  await expect(part(scope, 'hand-in-form')).toHaveAttribute('href', formUrl.replace('CODE', code));

  await part(scope, 'hand-in-copy').click();
  await expect(scope.getByText('Copied!')).toBeVisible();
  await page.getByLabel('Answer').press('ControlOrMeta+v');
  await expect(page.getByLabel('Answer')).toHaveValue(link);
});
