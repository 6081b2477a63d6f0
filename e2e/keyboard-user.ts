import { expect, type Page } from '@playwright/test';
import { chromiumDriver } from './browser-drivers';
import { finding, userOf, type Target, type User } from './browser-user';

const MOST_STOPS = 80;

/** Runs in the page. Says what is wrong with the control that has focus. */
function focusFault(): string | undefined {
  const control = document.activeElement!;
  // The browser itself rings the calendar button inside a date field.
  if (control.matches('body, [type=date]')) return undefined;
  const name = control.outerHTML.slice(0, 120);
  if (getComputedStyle(control).outlineStyle === 'none') return `no ring: ${name}`;
  const { x, y, width, height } = control.getClientRects()[0]!;
  const isSeen = [0.1, 0.5, 0.9].some((down) =>
    (control.closest('label') ?? control).contains(
      document.elementFromPoint(x + width / 2, y + height * down),
    ),
  );
  if (!isSeen) return `covered: ${name}`;
  // Nobody can scroll a sheet back, since only its body has a scroll bar.
  return control.closest('dialog')?.scrollTop ? `the sheet's head has gone: ${name}` : undefined;
}

/** Runs in the page. Radio buttons share one tab stop. */
function keyTowards(target: HTMLInputElement): string | undefined {
  const focused = document.activeElement as HTMLInputElement;
  if (focused === target) return undefined;
  return target.type === 'radio' && target.name === focused.name ? 'ArrowDown' : 'Tab';
}

/** Has no pointer. At every stop on her way, focus must have a ring and be in sight. */
export function keyboardUser(page: Page): User {
  const user = userOf(chromiumDriver(page));

  async function reach(target: Target) {
    await user.read(target);
    for (let stops = 0; stops < MOST_STOPS; stops++) {
      const key = await page.evaluate<string | undefined>(`(${keyTowards})(${finding(target)})`);
      if (!key) return;
      await page.keyboard.press(key);
      expect.soft(await page.evaluate(focusFault)).toBeUndefined();
    }
    throw new Error(`The keyboard does not reach ${target}.`);
  }

  const press = (target: Target) => reach(target).then(() => page.keyboard.press('Enter'));
  return {
    ...user,
    press,
    drag: (_, to) => press(to),
    fill: (target, text) => reach(target).then(() => user.fill(target, text)),
  };
}
