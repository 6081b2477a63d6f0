import type { ReactElement } from 'react';

const line = (path: string, colour: string, width: number): ReactElement => (
  <path d={path} stroke={colour} strokeWidth={width} />
);
const shape = (path: string, colour: string): ReactElement => <path d={path} fill={colour} />;

const DARK = '#4a2c1a';

/** A picture for each place in the menu, for children who cannot read it yet. */
export const MENU_PICTURES = {
  scheme: (
    <>
      {shape('M-16-9H16V13H-16z', '#5a8fc7')}
      {shape('M0-9Q-6-14-14-12V9Q-6 7 0 12Q6 7 14 9V-12Q6-14 0-9z', '#fff')}
      {line('M0-8V11M-10-5l6 1M-10 1l6 1', '#5a8fc7', 1.6)}
      {line('M4-1l2.5 3L11-5', '#3c8f45', 2.4)}
    </>
  ),
  flower: (
    <>
      {line('M0-9.5h0M8.2-4.7h0M8.2 4.7h0M0 9.5h0M-8.2 4.7h0M-8.2-4.7h0', '#fb7fa4', 12)}
      {line('M0 0h0', '#ffd75e', 15)}
      {line('M-2.7-2v.6M2.7-2v.6M-2.5 2.3q2.5 2.4 5 0', DARK, 1.6)}
    </>
  ),
  tiles: (
    <>
      {line('M-11 5h5v5h-5z', '#5fb4ee', 8)}
      {line('M6 5h5v5H6z', '#ffbe3d', 8)}
      {line('M-3-11l5 1-1 5-5-1z', '#fb7fa4', 8)}
      {line(
        'M2-10l-1 5M1.6-8a2.6 2.6 0 1 0 0 .1M-11 3v8M-11 8.5a2.6 2.6 0 1 0 0-.1M10.5 5.5a3 3 0 1 0 0 4.5',
        DARK,
        1.6,
      )}
    </>
  ),
  practice: (
    <g transform="rotate(40)">
      {line('M0-13v2', '#fb7fa4', 10)}
      {shape('M-5-11H5V8H-5z', '#ffbe3d')}
      {shape('M-5 8H5L0 18z', '#f0cfa0')}
      {shape('M-2 14H2L0 18z', DARK)}
      {line('M-4.5-11h9', '#8fa3b0', 2)}
    </g>
  ),
  snake: (
    <>
      {line('M-12 11H4a5 5 0 0 0 0-10H-4a5 5 0 0 1 0-10H5', '#4fa84f', 6.5)}
      {line('M11-8h4', '#e23d6d', 1.6)}
      {line('M5-9h1', '#4fa84f', 11)}
      {line('M6-11h0', '#fff', 5)}
      {line('M6.6-11h0', DARK, 2.4)}
      {line('M-7 11h0M1 11h0M0 1h0M-4-9h0', '#ffd75e', 2.4)}
    </>
  ),
  frog: (
    <>
      {line('M-4 3h8', '#6bbf4e', 20)}
      {line('M-7-7h0M7-7h0', '#6bbf4e', 12)}
      {line('M-7-7h0M7-7h0', '#fff', 7.5)}
      {line('M-7-7h0M7-7h0', DARK, 3.6)}
      {line('M-7 4q7 7 14 0', DARK, 1.8)}
    </>
  ),
  animals: (
    <>
      {line('M-11-2v-1M-4.5-9v-2M4.5-9v-2M11-2v-1', '#a9673f', 7)}
      {shape('M0-2C6-2 13 9 8 13Q4 14 0 12Q-4 14-8 13C-13 9-6-2 0-2z', '#a9673f')}
    </>
  ),
};
