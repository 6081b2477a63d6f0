import { expect } from '@playwright/test';
import type { Driver, Point } from './browser-drivers';

/** A selector, or a selector and how the element's name or text begins. */
export type Target = string | [selector: string, text: string];

/** What a person does to a page, in any of the drivers. */
export type User = {
  open(url: string): Promise<void>;
  /** Waits for the element, and gives its value or text. */
  read(target: Target): Promise<string>;
  sees(target: Target): Promise<boolean>;
  press(target: Target): Promise<void>;
  drag(from: Target, to: Target): Promise<void>;
  /** Pastes into a field, or picks an option by its value. */
  fill(target: Target, text: string): Promise<void>;
  type(...keys: string[]): Promise<void>;
};

// These four run in the page.

function find(selector: string, text = ''): Element | undefined {
  return [...document.querySelectorAll(selector)].find(
    (one) =>
      one.getClientRects().length > 0 &&
      !one.matches(':disabled') &&
      (one.getAttribute('aria-label') ?? one.textContent!).trim().startsWith(text),
  );
}

function textOf(element: HTMLInputElement): string {
  return element.matches('input, textarea') ? element.value : element.textContent!;
}

/** Nothing while the element is covered, as it is for a moment after a tap in the same place. */
function middleOf(element: Element): Point | undefined {
  element.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = element.getBoundingClientRect();
  // WebKit leaves out the zoom with which the player fits a short window.
  const zoom = Number((!('currentCSSZoom' in document.body) && element.closest('main')?.style.zoom) || 1);
  const middle: Point = [Math.round((x + width / 2) * zoom), Math.round((y + height / 2) * zoom)];
  return element.contains(document.elementFromPoint(...middle)) ? middle : undefined;
}

function enter(field: HTMLInputElement, text: string): boolean {
  field.focus();
  if (!field.matches('select')) return document.execCommand('insertText', false, text);
  field.value = text;
  return field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** An expression for the first element that matches, is shown and is enabled. */
export function finding(target: Target): string {
  return `(${find})(...${JSON.stringify([target].flat())})`;
}

export function userOf(driver: Driver): User {
  /** Runs `act` on the element until it has an answer. */
  async function until<T>(target: Target, act: (element: never, text: string) => T | undefined, text = '') {
    const script = `((element) => element && (${act})(element, ${JSON.stringify(text)}))(${finding(target)})`;
    let answer: unknown;
    await expect
      .poll(async () => (answer = (await driver.evaluate(script)) ?? undefined), {
        message: String(target),
        intervals: [50],
        timeout: 30_000,
      })
      .toBeDefined();
    return answer as T;
  }

  return {
    async open(url) {
      await driver.open(url);
    },
    read: (target) => until(target, textOf),
    sees: async (target) => (await driver.evaluate(`!!${finding(target)}`)) as boolean,
    async press(target) {
      await driver.click(...(await until(target, middleOf)));
    },
    async drag(from, to) {
      await driver.drag(await until(from, middleOf), await until(to, middleOf));
    },
    async fill(target, text) {
      await until(target, enter, text);
    },
    async type(...keys) {
      for (const key of keys) await driver.press(key);
    },
  };
}
