import type { Page } from '@playwright/test';
import { SPEECH_BUBBLE } from '../packages/react/src/frame/icons';

declare const said: string[];

/** Gives the page a voice for each language, which writes down what it is asked to say. */
export async function simulateVoice(page: Page, languages: readonly string[] = ['en-GB']) {
  await page.addInitScript((languages) => {
    const voices = languages.map((lang) => ({ name: 'Simulated', lang, localService: true }));
    const said: string[] = [];
    const speak = ({ text }: { text: string }) => said.push(text);
    Object.defineProperty(window, 'speechSynthesis', {
      value: { getVoices: () => voices, speak, cancel() {} },
    });
    Object.assign(window, {
      said,
      SpeechSynthesisUtterance: function (text: string) {
        return { text };
      },
    });
  }, languages);
}

/** What has been said since the screen was last looked over. */
export const heard = (page: Page) => page.evaluate(() => said.join(' '));

/**
 * What on this screen needs reading: a control with no picture, or text that was not just spoken and that no speech
 * bubble speaks. Letters, and the words and groups of `lessonWords`, are what she is there to learn.
 */
export function needsReading(page: Page, lessonWords: string[]): Promise<string[]> {
  return page.evaluate(
    async ({ lessonWords, bubble }) => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
      // A tile may hold letters that are in none of her words, and the voice spells those out.
      const tiles = [...document.querySelectorAll<HTMLElement>('[data-part=tile]')].map(
        (tile) => tile.innerText,
      );
      const taught = [...lessonWords, ...tiles].flatMap(wordsIn);
      const toRead = (text: string) =>
        wordsIn(text).filter((word) => !taught.some((one) => one.includes(word)));
      const isSeen = (element: Element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest('.le-unseen');
      // The chooser lies over the rest, and a tap outside it would close it.
      const screen = document.querySelector('[data-part=learners]') ?? document;
      const all = (selector: string) => [...screen.querySelectorAll<HTMLElement>(selector)].filter(isSeen);
      const CONTROL = 'button, a, summary, label:has(svg)';

      const unpictured = all(`:is(${CONTROL}):not([aria-disabled=true])`)
        .filter((control) => ![...control.querySelectorAll('svg')].some(isSeen))
        .map((control) => control.innerText)
        .filter(
          (text) => !/\p{Extended_Pictographic}/u.test(text) && (!text.trim() || toRead(text).length > 0),
        );

      // The bar's title and count, and the name under a footprint, tell her nothing that she must do.
      const texts = all('body *')
        .filter((element) => !element.closest(`${CONTROL}, [data-part=progress], [data-part=word], time`))
        .map((element) =>
          [...element.childNodes].map((node) => (node instanceof Text ? node.data : ' ')).join(''),
        );
      const unspoken = () => {
        const spoken = wordsIn(said.join(' '));
        return texts.filter((text) => {
          let at = 0;
          return !toRead(text).every((word) => (at = spoken.indexOf(word, at) + 1));
        });
      };
      const bubbles = all(`button:has(path[d="${bubble}"])`);
      if (unspoken().length > 0) for (const one of bubbles) one.click();
      const faults = [
        ...unpictured.map((text) => `no picture: ${text}`),
        ...unspoken().map((text) => `not spoken: ${text.trim()}`),
      ];
      said.length = 0;
      return faults;
    },
    { lessonWords, bubble: SPEECH_BUBBLE },
  );
}
