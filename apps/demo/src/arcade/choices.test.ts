import { describe, expect, it } from 'vitest';
import { readChoices, type Choices } from './choices';
import frozen from './fixtures/choices-v1.json';

describe('readChoices', () => {
  it('opens version 1', () => {
    expect(readChoices(frozen as Choices, false)).toEqual(frozen);
  });

  it('falls back for what it does not know, to step mode if the device asks for less motion', () => {
    const odd = { form: 7, speed: 'warp', stepMode: 'yes' } as unknown as Choices;
    expect(readChoices(odd, false)).toEqual({ version: 1, form: 'spelling', speed: 'slow', stepMode: false });
    expect(readChoices(undefined, true).stepMode).toBe(true);
  });
});
