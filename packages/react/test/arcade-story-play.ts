import { expect, userEvent } from 'storybook/test';
import { playOn } from './arcade-listener';

type Choose = Parameters<typeof playOn>[2];

/** A story's `play`: starts the game, presses the keys that `choose` gives, and checks where that ends. */
export function playUntil(status: string, choose: Choose) {
  return async ({ canvasElement }: { canvasElement: HTMLElement }): Promise<void> => {
    const game = canvasElement.querySelector('[data-game]') as Element;
    await userEvent.click(game.querySelector('[data-part=start]') as Element);
    await playOn(game, (key) => userEvent.keyboard(key === ' ' ? key : `{${key}}`), choose);
    await expect(game).toHaveAttribute('data-status', status);
  };
}
