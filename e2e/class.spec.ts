import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { encodeHandIn } from '../packages/core/src/classroom/code/encode';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import {
  addByLink,
  chooseFile,
  classStatus,
  openClassWith,
  pasteCodes,
  press,
  scanned,
  storedClasses,
} from './class-page';
import { fakeCamera } from './fake-camera';

test.use({ reducedMotion: 'reduce' });

const { renderSVG } = createRequire(new URL('../apps/demo/', import.meta.url))('uqr') as {
  renderSVG: (text: string, options: object) => string;
};

function codeOf(name: string, typed = 'hopping', learnerId = name) {
  const round = { game: 'test', language: 'en-GB', source: 'recall', mistakes: 0, hints: 0 } as const;
  return encodeHandIn({
    learnerId,
    name,
    listId: 'week1',
    title: 'Adding -ing',
    language: 'en-GB',
    at: Date.UTC(2027, 0, 15),
    days: ['2027-01-14'],
    results: [
      { ...round, word: 'hopping', typed, correct: typed === 'hopping' },
      { ...round, word: 'running', typed: 'running', correct: true },
    ],
  });
}

const cell = (page: Page, name: string, word = 'hopping') =>
  page.locator(`[data-part="pupil"][data-name="${name}"] [data-part="cell"][data-word="${word}"]`);

test('the camera takes one child after another, asks no other site, and stops', async ({
  page,
  context,
  baseURL,
}) => {
  const easel = await context.newPage();
  const pictures = [];
  for (const text of [
    await codeOf('Ava', 'hoping'),
    'A shopping list',
    `${baseURL}#/class/${await codeOf('Ben')}`,
  ]) {
    await easel.setContent(`<div style="width:500px">${renderSVG(text, { border: 4 })}</div>`);
    pictures.push(await easel.locator('svg').screenshot());
  }
  await easel.close();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  const camera = await fakeCamera(page);
  await page.goto('./#/class');
  await expect(page.getByLabel('Your register')).toBeVisible();
  expect(requests.filter((url) => /qr-reader|wasm/.test(url))).toEqual([]);
  await press(page, 'Scan QR codes');
  for (const [at, said] of ['✓ Ava', 'This QR code is not a hand-in.', '✓ Ben'].entries()) {
    await camera.show(pictures[at]);
    await expect(scanned(page)).toHaveText(said);
  }
  await expect(cell(page, 'Ava')).toContainText('hoping');
  await expectNoAxeViolations(page);
  await expect(page.getByRole('list', { name: '2 codes scanned' })).toBeVisible();
  await press(page, 'Stop scanning');
  expect(await camera.isOn()).toBe(false);
  await press(page, 'Scan QR codes');
  await expect(scanned(page)).toHaveText('✓ Ben (here already)');
  await page.getByRole('link', { name: 'Plan', exact: true }).click();
  await expect.poll(camera.isOn).toBe(false);
  expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(baseURL!))).toEqual([]);
});

test('a camera that will not start gets a plain message', async ({ page }) => {
  await page.goto('./#/class');
  const faults = {
    NotAllowedError: 'not allowed',
    NotFoundError: 'No camera',
    NotReadableError: 'other program',
  };
  for (const [name, message] of Object.entries(faults)) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await press(page, /^(Scan QR codes|Try again)$/);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('links in many tabs add nothing until agreed to, and then all survive', async ({ page, context }) => {
  await page.goto('./#/class');
  const names = ['Ava', 'Ben', 'Cy', 'Dee', 'Eli'];
  const tabs = await Promise.all(names.map(() => context.newPage()));
  for (const [at, tab] of tabs.entries()) await tab.goto(`./#/class/${await codeOf(names[at]!)}`);
  for (const tab of tabs) await expect(tab.getByRole('heading', { name: /^A hand-in from/ })).toBeVisible();
  expect(await storedClasses(page)).toBe('[]');
  await Promise.all(tabs.map((tab) => press(tab, 'I am the teacher: add it to my class')));
  for (const tab of tabs) await expect(tab).toHaveURL(/#\/class$/);
  await expect(page.locator('[data-part="pupil"]')).toHaveCount(5);
  await addByLink(tabs[0]!, `./#/class/${await codeOf('Ava')}`);
  await expect(tabs[0]!.getByRole('status')).toContainText('already');
  await expect(tabs[0]!.locator('main')).not.toContainText('Ben');
});

test('a teacher settles names, marks paper, reteaches, backs up and erases, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openClassWith(page, 'Jones, Ava\nBell, Sam\nKhan, Sam\nO’Neil, <b>Zoë</b>');
  const ava = await codeOf('ava', 'hoping');
  await pasteCodes(page, `${ava}\n${ava.slice(0, -9)}x\n${await codeOf('Sam', 'hoping')}`);
  await expect(classStatus(page)).toHaveText('2 new hand-ins. 1 could not be read.');
  await expect(page.getByRole('list', { name: 'What could not be read' })).toContainText('Line 2:');
  await expectNoAxeViolations(page);
  await press(page, 'Yes, these are right');
  await press(page, 'It is Sam Khan');
  await expect(cell(page, 'Sam Khan')).toContainText('hoping');

  await press(page, 'Mark a paper test');
  await press(page, 'Start marking');
  await expect(page.getByLabel(/was absent$/)).toHaveCount(2);
  await page.getByLabel('<b>Zoë</b> O’Neil was absent').check();
  await page.getByLabel('Sam Bell missed hopping').focus();
  for (const key of ['ArrowRight', 'Space', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type('runing');
  await expect.poll(() => storedClasses(page)).toContain('runing');
  await page.reload();
  await page.getByLabel('Sam Bell missed running').focus();
  await expect(page.getByLabel('What Sam Bell wrote for running')).toHaveValue('runing');
  await expectNoAxeViolations(page);
  await expectNoSidewaysScroll(page);
  await press(page, 'Finish marking');
  await expect(cell(page, 'Sam Bell', 'running')).toContainText('runing');
  await expect(page.locator('[data-part="missing"]')).toContainText('<b>Zoë</b> O’Neil');

  await page.locator('[data-part="reteach"]').first().click();
  await expect(page.getByLabel('The lesson’s link')).toHaveValue(/play-lesson\.html#v1-lesson-/);

  const saving = page.waitForEvent('download');
  await press(page, 'Back up');
  const backup = readFileSync(await (await saving).path(), 'utf8');
  await expect(page.getByText('New work is not backed up')).toBeHidden();
  await page.getByText('Register and groups').click();
  await press(page, 'Change Ava Jones');
  await press(page, 'Erase this child');
  await press(page, 'Yes, erase');
  await expect.poll(() => storedClasses(page)).not.toMatch(/"ava"|Ava Jones/);
  expect(JSON.parse(await storedClasses(page))[0].codes).toEqual([await codeOf('Sam', 'hoping')]);
  await page.getByText('Rename, add or erase a class').click();
  await press(page, 'Erase this class');
  await press(page, 'Yes, erase');
  await expect.poll(() => storedClasses(page)).toBe('[]');

  await chooseFile(page, 'backup.json', backup);
  await expect(cell(page, 'Ava Jones')).toContainText('hoping');
  await chooseFile(page, 'backup.json', backup);
  await expect(classStatus(page)).toHaveText('Everything in this backup is here already.');
});

test('a full store says so and loses nothing, and a newer record is left alone', async ({ page }) => {
  await openClassWith(page, 'Ava\nBen');
  await expect.poll(() => storedClasses(page)).toContain('Ava');
  await page.evaluate(() => {
    const opening = indexedDB.open('learn-em-classes');
    opening.onsuccess = () =>
      opening.result
        .transaction('classes', 'readwrite')
        .objectStore('classes')
        .put({ id: 'later', version: 2 });
  });
  await expect.poll(() => storedClasses(page)).toContain('later');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function () {
      IDBObjectStore.prototype.put = put;
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await pasteCodes(page, await codeOf('Ava', 'hoping'));
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(cell(page, 'Ava')).toContainText('hoping');
  await press(page, 'Try again');
  await expect(page.getByText('storage is full')).toBeHidden();
  await page.reload();
  await expect(cell(page, 'Ava')).toContainText('hoping');
  await expect(page.getByText('1 stored class is damaged or from a newer version')).toBeVisible();
  expect(await storedClasses(page)).toContain('{"id":"later","version":2}');
});

test('a child who played on this device is added, and moves to another class with her work', async ({
  page,
}) => {
  const fixture = new URL('../packages/core/src/lesson/fixtures/saved-lesson-v1.json', import.meta.url);
  const work = { ...JSON.parse(readFileSync(fixture, 'utf8')), at: Date.now() };
  await openClassWith(page, 'Ada\nBen');
  await page.evaluate((work) => {
    localStorage.setItem(
      'learn-em:learners',
      JSON.stringify({ version: 1, learners: [{ id: 'a1', name: 'Ada' }] }),
    );
    localStorage.setItem(`learn-em:lesson:a1:${work.listId}`, JSON.stringify(work));
  }, work);
  await press(page, 'From this device');
  await press(page, 'Add their work');
  await expect(cell(page, 'Ada', 'running')).toContainText('runing');

  await page.getByText('Rename, add or erase a class').click();
  await page.getByLabel('Another class’s name').fill('Elm');
  await press(page, 'Add a class');
  await expect(page.getByLabel('Your register')).toBeVisible();
  const chooser = page.getByRole('combobox', { name: 'Class', exact: true });
  await chooser.selectOption('My class');
  await page.getByText('Register and groups').click();
  await press(page, 'Change Ada');
  await page.getByRole('combobox', { name: 'In class' }).selectOption('Elm');
  await press(page, 'Save');
  await expect(cell(page, 'Ada', 'running')).toHaveCount(0);
  await chooser.selectOption('Elm');
  await expect(cell(page, 'Ada', 'running')).toContainText('runing');
});
