import { fireEvent } from '@testing-library/react';
import { losing, playOn } from './arcade-listener';

// The one arcade game that a test has rendered.

export const part = (name: string) => document.querySelector(`[data-part=${name}]`) as HTMLElement;
export const status = () => part('game').dataset.status;
export const click = (name: string) => fireEvent.click(part(name));
export const press = (key: string) => fireEvent.keyDown(document.activeElement as Element, { key });
export const play = (choose: Parameters<typeof playOn>[2]) => playOn(part('game'), press, choose);
export const lose = () => play(losing);
export const shownWord = () => part('word').textContent;
export const news = () => part('feedback').textContent;
