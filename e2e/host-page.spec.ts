import { expect, type Page } from '@playwright/test';
import { scriptSnippet } from '../packages/embed/src/export';
import { html, PLAYER_PATH, test, type Host } from './embed-host';
import { activityOf, key, part, RAIN } from './embed-play';
import { holding, reactScript } from './host-react';

test.use({ reducedMotion: 'reduce' });

const SCRIPT = `<script src="${PLAYER_PATH}learn-em.js"></script>`;
const words = ['rain'];

const COMPONENTS = {
  FlowerGame: { words },
  SpellingPractice: { words },
  WordSort: { words: ['r[ai]n', 'pl[ay]'].map((focus) => ({ word: focus.replace(/\W/g, ''), focus })) },
  WordTiles: { words },
  SpellingTest: { words },
  SnakeGame: {},
  FrogGame: {},
  ActivityPlayer: { activity: RAIN },
  LetterPicker: {},
  WordGarden: { words: [] },
};

const TEXT = `<p>${'Some words from the teacher. '.repeat(40)}</p>`;

/** Each takes the attributes and the contents of the game's parent. */
const LAYOUTS: Record<string, (parent: string, game: string) => string> = {
  'centring flex': (parent, game) =>
    `<div style="display:flex;justify-content:center" ${parent}>${game}</div>`,
  'centring column': (parent, game) =>
    `<div style="display:flex;flex-direction:column;align-items:center" ${parent}>${game}</div>`,
  'centring grid': (parent, game) => `<div style="display:grid;place-items:center" ${parent}>${game}</div>`,
  dialog: (parent, game) => `<dialog open ${parent}>${game}</dialog>`,
  float: (parent, game) => `<div style="float:left" ${parent}>${game}</div>`,
  'flex child': (parent, game) => `<div style="display:flex"><div ${parent}>${game}</div></div>`,
  'beside text': (parent, game) => `<div style="display:flex"><div ${parent}>${game}</div>${TEXT}</div>`,
  'narrow column': (parent, game) => `<div style="width:280px" ${parent}>${game}</div>`,
};

/** The least and most width to expect. The body has 8 px margins, and a dialog a border and padding. */
function roomIn(layout: string, windowWidth: number): [number, number] {
  const room = windowWidth - (layout === 'dialog' ? 38 : 16);
  if (layout === 'beside text') return [windowWidth > 450 ? 320 : 190, room];
  return layout === 'narrow column' ? [280, 280] : [Math.min(room, 1024), room];
}

for (const [layout, around] of Object.entries(LAYOUTS)) {
  test(`every component, the element and the snippet fill a ${layout}`, async ({ page, host }) => {
    const snippet = await scriptSnippet(RAIN, host.origin + PLAYER_PATH);
    const games = [
      ...Object.entries(COMPONENTS).map(([name, props]) =>
        around(`id="${name}" ${holding(name, props)}`, ''),
      ),
      around(`id="Blossom" ${holding('Blossom')}`, ''),
      around(`id="LearnerBar" ${holding('LearnerBar')}`, ''),
      around('id="element"', '<learn-em-game words="rain"></learn-em-game>'),
      around('id="free"', '<learn-em-game game="snake"></learn-em-game>'),
      around('id="snippet"', snippet),
    ];
    const body = games.map((game) => `<section style="display:flow-root">${game}</section>`).join('');
    await page.goto(host.put('/class.html', html(body + (await reactScript(host)))));

    for (const width of [1366, 714, 320]) {
      await page.setViewportSize({ width, height: 650 });
      const [least, most] = roomIn(layout, width);
      for (const id of [...Object.keys(COMPONENTS), 'element', 'free', 'snippet']) {
        const root = page.locator(`#${id} :is(.le-game, .le-picker, .le-garden)`).first();
        const [outer, inner] = await root.evaluate((one) => [one.clientWidth, one.scrollWidth]);
        expect.soft(outer, `${id} at ${width}`).toBeGreaterThanOrEqual(least);
        expect.soft(inner, `${id} at ${width}`).toBeLessThanOrEqual(most);
      }
      // These two take only the room that they need, and give way to text as a picture does.
      for (const id of ['Blossom', 'LearnerBar']) {
        const box = await page.locator(`#${id} > .learn-em`).boundingBox();
        expect.soft(box!.width, `${id} at ${width}`).toBeGreaterThan(layout === 'beside text' ? 0 : 120);
      }
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

const LISTEN = `<script>
  heard = [];
  for (const name of ['keydown', 'keypress', 'keyup'])
    document.addEventListener(name, ({ key }) => /Control|Meta|Alt/.test(key) || heard.push(name + ' ' + key));
  addEventListener('submit', (event) => { event.preventDefault(); heard.push('submit'); });
</script>`;

const heard = (page: Page) => page.evaluate<string[]>('heard.splice(0)');

async function openInForm(page: Page, host: Host, kind: 'React' | 'the element', options: object) {
  const activity = activityOf(['ant'], options);
  const games =
    kind === 'React'
      ? `<div ${holding('LearnerBar')}></div><div ${holding('ActivityPlayer', { activity })}></div>`
      : await scriptSnippet(activity, host.origin + PLAYER_PATH);
  const scripts = kind === 'React' ? await reactScript(host) : SCRIPT;
  await page.goto(
    host.put('/class.html', html(`${LISTEN}<form>${games}<button>Send</button></form>${scripts}`)),
  );
}

for (const kind of ['React', 'the element'] as const) {
  test(`in ${kind}, no field submits the host's form or fires its shortcuts`, async ({ page, host }) => {
    await openInForm(page, host, kind, { options: { input: 'field', spellAtEnd: true } });
    const enter = async (field: ReturnType<typeof part>, text: string) => {
      await field.pressSequentially(text);
      await field.press('Enter');
    };
    for (const letter of 'ant') await enter(part(page, 'answer'), letter);
    await part(page, 'next').click();
    await enter(part(page, 'answer'), 'ant');
    await expect(part(page, 'answer')).not.toBeEditable();
    await enter(part(page, 'answer'), 's');
    await part(page, 'next').click();
    await enter(part(page, 'name'), 'Jo Fox');
    await part(page, 'keep-garden').click();
    await enter(page.getByLabel('Nickname'), 'Fox');
    await expect(part(page, 'learner')).toHaveText('Fox');
    // Enter may be let go after focus has left its field.
    expect((await heard(page)).filter((event) => event !== 'keyup Enter')).toEqual([]);
    await page.getByText('Send').click();
    expect(await heard(page)).toEqual(['submit']);
  });

  test(`in ${kind}, guesses stay in the game, and Ctrl, Cmd, Tab and Escape reach the host`, async ({
    page,
    host,
  }) => {
    await openInForm(page, host, kind, {});
    await key(page, 'z').click();
    await page.keyboard.type('s/?');
    await expect(key(page, 's')).toHaveAttribute('data-state', 'wrong');
    expect(await heard(page)).toEqual([]);
    for (const keys of ['Control+b', 'Meta+b', 'Escape', 'Tab']) await page.keyboard.press(keys);
    const presses = (await heard(page)).filter((event) => event.startsWith('keydown'));
    expect(presses).toEqual(['keydown b', 'keydown b', 'keydown Escape', 'keydown Tab']);
  });

  test(`in ${kind}, a letter that steers stays in the game, and an arrow does not`, async ({
    page,
    host,
  }) => {
    await openInForm(page, host, kind, { game: 'frog', options: { stepMode: true } });
    await part(page, 'start').click();
    for (const keys of ['ArrowLeft', 'd']) await page.keyboard.press(keys);
    expect((await heard(page)).filter((event) => event.startsWith('keydown'))).toEqual(['keydown ArrowLeft']);
  });
}

test("a dialog that is a short flex column, as MUI's is, scrolls to the whole of a game", async ({
  page,
  host,
}) => {
  const column = 'display:flex;flex-direction:column;height:150px;overflow:auto';
  const names = Object.keys(COMPONENTS).filter((name) => /Game|Spelling|Sort|Tiles|Player/.test(name));
  const games = names.map(
    (name) => `<div style="${column}" ${holding(name, COMPONENTS[name as 'WordSort'])}></div>`,
  );
  await page.goto(host.put('/class.html', html(games.join('') + (await reactScript(host)))));
  await expect(page.locator('.le-game')).toHaveCount(names.length);
  for (const game of await page.locator('.le-game').all()) {
    expect(await game.evaluate((root) => root.clientHeight)).toBeGreaterThan(300);
  }
});
