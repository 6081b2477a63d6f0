import { readFileSync } from 'node:fs';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { compileExamples } from '../scripts/compile-examples.mjs';
import { fromRoot } from '../scripts/root.mjs';

type Entry = { id: string; title: string; type: 'story' | 'docs'; tags: string[] };

/** The components that the package exports, by its own account. */
const COMPONENTS = [
  ...readFileSync(fromRoot('packages/react/src/index.ts'), 'utf8').matchAll(/^export \{([^}]*)\} from '\./gm),
]
  .flatMap(([, names]) => names!.split(',').map((name) => name.trim()))
  .filter((name) => /^[A-Z]/.test(name));

const nameOf = ({ title }: Entry) => title.split('/').pop()!;
const preview = (page: Page) => page.frameLocator('#storybook-preview-iframe');

async function entriesOf(page: Page): Promise<Entry[]> {
  const { entries } = await (await page.request.get('storybook/index.json')).json();
  return Object.values<Entry>(entries).filter(({ tags }) => tags.includes('dev'));
}

async function firstOf(page: Page, name: string, type: Entry['type']): Promise<string> {
  return (await entriesOf(page)).find((entry) => nameOf(entry) === name && entry.type === type)!.id;
}

function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Every change that a row of the controls panel offers, once any "Set" button has been pressed. */
async function changesOf(row: Locator): Promise<(() => Promise<unknown>)[]> {
  const select = row.locator('select');
  if (await select.count()) {
    const labels = await select.locator('option:not([disabled])').allTextContents();
    return labels
      .filter((label) => !label.startsWith('Choose'))
      .map((label) => () => select.selectOption({ label }));
  }
  const ticks = (await row.locator('[type=radio], [type=checkbox]').all()).slice(0, 5);
  if (ticks.length > 0) {
    const presses = ticks.length === 1 ? [...ticks, ...ticks] : ticks;
    return presses.map((tick) => () => tick.evaluate((input: HTMLElement) => input.click()));
  }
  const field = row.locator('input, textarea');
  if (!(await field.count())) return [];
  const values = (await field.getAttribute('type')) ? ['12', '1', '7'] : ['7 ?', '', 'café'];
  return values.map((value) => () => field.fill(value));
}

const SHARED =
  /^(theme|settings|messages|className|style|autoFocus|letterOrder|seed|speak|language|storage|learnerId|loading)$/;

/** Every value in the flower game. Elsewhere one for a prop that components share, and three for any other. */
function valuesToTry(name: string, prop: string): number {
  if (name === 'FlowerGame') return Infinity;
  return name === 'LiteFlowerGame' || SHARED.test(prop) ? 1 : 3;
}

// Storybook waits for a story's animations after every change.
test.use({ viewport: { width: 1366, height: 900 }, contextOptions: { reducedMotion: 'reduce' } });

test('it opens on the flower in every state, and lists the exported components and no others', async ({
  page,
}) => {
  await page.goto('storybook/');
  await expect(preview(page).getByRole('heading', { name: "Learn 'Em" })).toBeVisible();
  await expect(preview(page).locator('#story--blossom--every-state-inner [data-part=figure]')).toHaveCount(8);
  const sidebar = await page
    .locator('#storybook-explorer-tree [data-nodetype]:not([data-parent-id])')
    .allInnerTexts();
  expect(sidebar.slice(0, 4).map((text) => text.split('\n')[0])).toEqual([
    'Introduction',
    'FlowerGame',
    'Blossom',
    'LetterPicker',
  ]);
  const shown = (await entriesOf(page)).filter(({ title }) => !/^(Introduction|Guides)/.test(title));
  expect([...new Set(shown.map(nameOf))].sort()).toEqual([...COMPONENTS].sort());
});

for (const name of COMPONENTS) {
  test(`every control of <${name}> can be changed`, async ({ page }) => {
    const errors = watchErrors(page);
    // The accessibility check would run after every change.
    await page.goto(`storybook/?path=/story/${await firstOf(page, name, 'story')}&globals=a11y.manual:!true`);
    const rows = page.locator('.docblock-argstable-body > tr:has(td:nth-child(2)):not(:has(td[colspan]))');
    await rows.filter({ hasText: /^theme/ }).waitFor();
    const frame = page.frame({ url: /iframe\.html/ })!;
    const settled = () =>
      frame.waitForFunction(() => {
        const { __STORYBOOK_PREVIEW__: book } = window as never as Record<
          string,
          { currentRender: { phase: string } }
        >;
        return /finished|errored/.test(book!.currentRender.phase);
      });

    const without: string[] = [];
    for (const row of await rows.all()) {
      const prop = (await row.locator('td').first().innerText()).replace('*', '');
      const set = row.getByRole('button', { name: /^Set / });
      await expect(row.getByText(/^Set object|Edit .*JSON/), `${prop} is a box of JSON`).toHaveCount(0);
      if (await set.count()) await set.click();
      const changes = await changesOf(row);
      if (changes.length === 0) without.push(prop);
      for (const change of changes.slice(-valuesToTry(name, prop))) {
        await change();
        await settled();
        expect(await frame.locator('body.sb-show-errordisplay').count(), `${prop} crashed the story`).toBe(0);
      }
      // A game that is left waiting or refused would hide a fault in the controls that follow.
      if (/^(loading|words|word|activity)$/.test(prop))
        await page.getByRole('button', { name: 'Reset controls' }).click();
    }
    expect(
      without.filter(
        (prop) => !/^(on[A-Z]|(round|run|defaultRound|defaultRun|defaultWork|learners|ref)$)/.test(prop),
      ),
    ).toEqual([]);
    expect(errors).toEqual([]);
  });
}

test('the toolbar sets theme and language, a control reaches the game, and a callback is logged', async ({
  page,
}) => {
  await page.goto('storybook/?path=/story/flower-game--default');
  const game = preview(page).locator('[data-game]');
  await page.locator('#control-word, #set-word').click();
  await page.locator('#control-word').fill('ox');
  await expect(game.locator('[data-part=cell]')).toHaveCount(2);
  await page.getByRole('button', { name: /^Theme/ }).click();
  await page.getByRole('option', { name: 'retro' }).click();
  await page.getByRole('button', { name: /^Language/ }).click();
  await page.getByRole('option', { name: 'español' }).click();
  await expect(game).toHaveAttribute('data-theme', 'retro');
  await expect(game).toHaveAttribute('lang', 'es');

  for (const letter of 'ox') await game.locator(`[data-letter=${letter}]`).click();
  await page.getByRole('tab', { name: /^Actions/ }).click();
  for (const callback of ['onMovesChange', 'onRoundEnd'])
    await expect(page.getByRole('tabpanel').getByText(callback).first()).toBeVisible();
});

test("Blossom's docs page has working controls, which the code follows", async ({ page }) => {
  await page.goto('storybook/iframe.html?viewMode=docs&id=blossom--docs');
  await page.getByRole('slider', { name: 'petals', exact: true }).fill('5');
  await expect(page.locator('.sb-story [data-part=figure]').first()).toHaveAttribute('data-petals', '5');
  await page.getByText('Show code').first().click();
  await expect(page.locator('pre.prismjs').first()).toContainText('<Blossom petals={5} />');
});

test("every story's code compiles as it is shown", async ({ page }) => {
  test.slow();
  const errors = watchErrors(page);
  const examples: [string, string][] = [];
  for (const name of COMPONENTS) {
    await page.goto(`storybook/iframe.html?viewMode=docs&id=${await firstOf(page, name, 'docs')}`);
    const toggles = page.locator('.docblock-code-toggle');
    await expect(toggles.first()).toBeVisible();
    await expect(page.locator('.docblock-code-toggle--disabled')).toHaveCount(0);
    await toggles.evaluateAll((buttons: HTMLElement[]) => buttons.forEach((button) => button.click()));
    const blocks = page.locator('.sbdocs-preview pre.prismjs').filter({ hasText: `<${name}` });
    await expect(blocks).toHaveCount(await toggles.count());
    (await blocks.allTextContents()).forEach((code, at) => examples.push([`${name}-${at}.tsx`, code]));
  }
  expect(compileExamples('stories', examples).faults).toEqual([]);
  expect(errors).toEqual([]);
});

test('every guide opens, the playground restyles its game, and the table has the keys', async ({ page }) => {
  const errors = watchErrors(page);
  const open = (id: string) => page.goto(`storybook/iframe.html?viewMode=docs&id=${id}`);
  const guides = (await entriesOf(page)).filter(
    ({ title, type }) => title.startsWith('Guides') && type === 'docs',
  );
  expect(guides.map(nameOf)).toEqual(expect.arrayContaining(['Installing', 'Hooks', 'Embedding', 'Access']));
  for (const guide of guides) {
    await open(guide.id);
    await expect(page.getByRole('heading', { level: 1, name: nameOf(guide) })).toBeVisible();
  }

  await open('guides-theming--docs');
  await page.getByLabel('paper').fill('#ffeeff');
  await expect(page.locator('[data-game]')).toHaveCSS('background-color', 'rgb(255, 238, 255)');
  await expect(page.locator('pre.prismjs').first()).toContainText("'--learn-em-paper': '#ffeeff'");

  await open('guides-translating--docs');
  await expect(page.getByRole('row', { name: /^pickLetter/ })).toContainText('Pick a letter!');
  await expect(page.locator('tbody td:nth-child(2):empty')).toHaveCount(0);
  expect(errors).toEqual([]);
});
