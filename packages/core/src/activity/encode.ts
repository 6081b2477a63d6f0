import { LearnEmError } from '../errors';
import { knownOptions, optionsOfGame } from '../games/catalog';
import { checkActivity, type Activity } from './activity';
import { toDocument } from './document';
import { readFormUrl } from './form-url';
import { sealDocument } from './seal';

/**
 * The text after `#` in a link. Throws for an activity that cannot be played, an option with a wrong value,
 * a form that is not allowed, or a list past a limit. Options that are not this game's are left out.
 */
export async function encodeActivity(activity: Activity): Promise<string> {
  const checked = checkActivity(activity);
  refuseWrongOptions(activity);
  return sealDocument(checked.game, toDocument({ ...checked, formUrl: allowedForm(activity.formUrl) }));
}

/** A player leaves out what it cannot use, but whoever makes a link must be told. */
export function refuseWrongOptions({ game, options }: Pick<Activity, 'game' | 'options'>): void {
  const known = knownOptions(game, options ?? {});
  for (const [name, { values }] of optionsOfGame(game)) {
    if ((options?.[name] ?? undefined) !== known[name]) {
      throw new LearnEmError('invalid-option', `The option ${name} must be one of: ${values.join(', ')}.`);
    }
  }
}

export function allowedForm(formUrl: string | undefined): string | undefined {
  if (!formUrl) return undefined;
  const form = readFormUrl(formUrl);
  if (!form.ok) throw new LearnEmError('invalid-url', form.error.message);
  return form.url;
}
