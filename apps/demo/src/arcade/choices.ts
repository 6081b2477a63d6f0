export const FORMS = ['spelling', 'classic'] as const;
export const SPEEDS = ['slow', 'medium', 'fast'] as const;

/** How a child plays both arcade games. */
export type Choices = {
  version: 1;
  form: (typeof FORMS)[number];
  speed: (typeof SPEEDS)[number];
  stepMode: boolean;
};

/** Stored choices, with the default for anything missing or unknown. */
export function readChoices(stored: Partial<Choices> | undefined, prefersStillness: boolean): Choices {
  return {
    version: 1,
    form: FORMS.find((form) => form === stored?.form) ?? 'spelling',
    speed: SPEEDS.find((speed) => speed === stored?.speed) ?? 'slow',
    stepMode: typeof stored?.stepMode === 'boolean' ? stored.stepMode : prefersStillness,
  };
}
