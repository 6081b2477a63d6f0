import type { KeyboardEvent } from 'react';

/**
 * Makes a toolbar of buttons one stop for Tab. Left and right go by button, up and down by line,
 * and in a grid they keep to their column.
 */
export function moveByArrows(event: KeyboardEvent<HTMLElement>, { isGrid = false } = {}): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const at = buttons.findIndex((button) => button === event.target);
  const top = buttons[at]?.offsetTop ?? 0;
  const column = isGrid
    ? buttons.filter(({ offsetLeft }) => offsetLeft === buttons[at]?.offsetLeft)
    : buttons;
  const onwards = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1;
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowRight: buttons[at + onwards],
    ArrowLeft: buttons[at - onwards],
    ArrowDown: column.find(({ offsetTop }) => offsetTop > top),
    ArrowUp: column.filter(({ offsetTop }) => offsetTop < top).pop(),
    Home: buttons[0],
    End: buttons[buttons.length - 1],
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  targets[event.key]?.focus();
}
