import type { Problem } from '../errors';

/** `host` is where the form is, to show a child. The error's code is `not-a-form`, `not-prefilled` or `too-large`. */
export type ReadFormResult = { ok: true; url: string; host: string } | { ok: false; error: Problem };

/** Google's path is part of the rule, since that host serves other things too, and Microsoft's serve forms alone. */
const FORM_START =
  /^https:\/\/(docs\.google\.com\/(a\/[\w.-]+\/)?forms|forms\.(office\.com|microsoft\.com|cloud\.microsoft))\//;

const MAX_FORM_URL_LENGTH = 1000;

/** What a form's address holds that is no answer. */
const NOT_ANSWERS = ['id', 'origin', 'route', 'embed', 'lang', 'subpage', 'topview'];

const PREFILL = 'Get a pre-filled link from the form, with CODE typed as the answer that takes the code.';

/** Whether a child may be sent to this address. It must be as a browser would write it, with no `..` to resolve. */
export function isFormUrl(text: unknown): text is string {
  return typeof text === 'string' && FORM_START.test(text) && FORM_START.test(parsed(text)?.href ?? '');
}

function parsed(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/**
 * Checks a pre-filled link to a Google or Microsoft form. The answer `CODE` marks where a hand-in goes, unless there
 * is only one answer, and `NAME` marks where the child's name goes.
 */
export function readFormUrl(text: string): ReadFormResult {
  const refuse = (code: string, message: string): ReadFormResult => ({ ok: false, error: { code, message } });
  const url = parsed(String(text).trim());
  if (url?.hostname === 'forms.gle') {
    return refuse('not-prefilled', `A short link cannot be filled in. ${PREFILL}`);
  }
  if (!url || !isFormUrl(url.href)) {
    return refuse(
      'not-a-form',
      'This is not a Google or Microsoft form. Its link must start with https://docs.google.com/forms/, https://forms.office.com/, https://forms.microsoft.com/ or https://forms.cloud.microsoft/.',
    );
  }
  if (!codeField(url)) return refuse('not-prefilled', `This link has no place for the code. ${PREFILL}`);
  if (url.href.length > MAX_FORM_URL_LENGTH) {
    return refuse('too-large', 'This form’s link is over 1,000 characters. Pre-fill fewer answers.');
  }
  return { ok: true, url: url.href, host: url.hostname };
}

function answerFields({ hostname, searchParams }: URL): string[] {
  const isAnswer = (name: string): boolean =>
    hostname === 'docs.google.com' ? name.startsWith('entry.') : !NOT_ANSWERS.includes(name.toLowerCase());
  return [...new Set(searchParams.keys())].filter(isAnswer);
}

function fieldMarked(url: URL, mark: string): string | undefined {
  return answerFields(url).find((name) => url.searchParams.get(name)?.trim().toUpperCase() === mark);
}

function codeField(url: URL): string | undefined {
  const unnamed = answerFields(url).filter((name) => name !== fieldMarked(url, 'NAME'));
  return fieldMarked(url, 'CODE') ?? (unnamed.length === 1 ? unnamed[0] : undefined);
}

/** The form's address with a hand-in filled in, or `undefined` if `readFormUrl` would refuse it. */
export function filledForm(formUrl: string, answers: { code: string; name: string }): string | undefined {
  const form = readFormUrl(formUrl);
  if (!form.ok) return undefined;
  const url = new URL(form.url);
  const [forCode, forName] = [codeField(url), fieldMarked(url, 'NAME')];
  if (forCode) url.searchParams.set(forCode, answers.code);
  if (forName) url.searchParams.set(forName, answers.name);
  // Not every service reads a plus as a space.
  url.search = url.search.replace(/\+/g, '%20');
  return url.href;
}
