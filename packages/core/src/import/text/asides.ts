import type { Cause } from '../reading';
import { tokensOf } from './clean-text';

const SECTION =
  /(^|[^\p{L}])(week|wk|lesson|unit|list|year|yr|term|grade|set|group|level|stage|phase|page|part|chapter|module|day|test|class|block|step|section|sheet|round|autumn|spring|summer|semana|lecci[oó]n|unidad|tema|lista|semaine|le[cç]on|liste|woche|lektion|klasse|settimana|vecka|uge|tydzień|wythnos|урок|неделя)(\.? ?#?\d| [A-F](?![\p{L}'’-]| \p{Ll}))/iu;
const SPELLED_SECTION =
  /^(Week|Lesson|Unit|List|Year|Term|Grade|Part|Chapter) (one|two|three|four|five|six|seven|eight|nine|ten)\b/i;
const ABOUT_WORDS =
  /(^|[^\p{L}])(words|spellings?|word ?(list|bank|wall|study|work)|vocab(ulary)?|homework|home learning|phonics|this week|next week|week (beginning|commencing|of)|w\/[bc]|palabras|vocabulario|ortograf[ií]a|mots|dictée|vocabulaire|\p{L}*wörter|vokabeln|parole|woorden|palavras|слова)(?!\p{L})/iu;
const MONTH =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b\.?/i;
/** With its month replaced by @. */
const DATE = /^(\w+day,? )?(\d\d?(st|nd|rd|th)? (of )?@|@ \d{1,4}(st|nd|rd|th)?)(,? \d{4})?$/i;
const FIELD =
  /^(?:(?:my|your|first|full|student|pupil|child|parent|test|due)(?:['’]s)? )?(name|date|class|teacher|score|total|signed|signature|due|test|period|room|from|to|cc|sent|subject|re|fwd?|attachments?|tel|phone|e-?mail|nombre|fecha|nom|prénom|datum|nome|naam)\s*(:|_{2}|\.{4}|…)(.*)$/i;
const NOTE =
  /^(focus|rule|pattern|sound|topic|theme|title|note|nb|n\.b\.|ps|p\.s\.|tip|reminder|remember|instructions?|directions|objective|lo|walt)\s*:/i;
const GREETING =
  /^(dear \S.{0,50}|(hi|hello|hey|good (morning|afternoon|evening)|morning|hola|bonjour|hallo)(,? (all|everyone|everybody|there|parents|families|team|both|folks|class|a todos|à tous|zusammen)\b[^,]{0,30})[,!.:]?|(queridos|estimad[oa]s|chers?|liebe|beste) [^,]{1,40}[,:!])$/i;
const NAMED_GREETING =
  /^(Hi|Hello|Hey|Good \w+|Morning)( \p{Lu}[\p{L}.]*){0,2}[,!]$|^(Hi|Hey)( \p{Lu}[\p{L}.]*){1,2}$/u;
const SIGN_OFF =
  /^((many )?thanks( again| so much| a lot)?|thank you( so much| very much)?|((with )?(kind(est)?|best|warm(est)?|many) )?(regards|wishes)|(yours )?(sincerely|faithfully)|yours|all the best|best|cheers|love|warmly|take care|saludos|un saludo|gracias|cordialement|merci|viele grüße|mit freundlichen grüßen)(?:(?<mark>[,!.])(?: (?<name>\p{L}[\p{L}. ]{0,30}))?)?$/iu;
const SIGNATURE =
  /^((Mr|Mrs|Ms|Miss|Mx|Dr|Mme|Sra?)\.? \p{Lu}[\p{L}.'’ &-]{0,40}$|Sent from |Get Outlook|On .{5,80} wrote:$|-+ ?(Forwarded|Original) message)/u;
const ADDRESS = /https?:\/\/|\bwww\.|\w@[\w-]{1,60}\.\w|©|\b\w{2,30}\.(com|org|co\.uk|sch\.uk)\b/i;

/** "Week 3", "Challenge words": what stands over, or before, some words. */
export function isLabel(text: string): boolean {
  return SECTION.test(text) || SPELLED_SECTION.test(text) || ABOUT_WORDS.test(text);
}

export function isSection(text: string): boolean {
  return SECTION.test(text) || SPELLED_SECTION.test(text);
}

/**
 * Whether a line ends a message, so that what follows is a signature. "thanks" and "best" are also words:
 * alone, they need a capital and a message above them.
 */
export function isSignOff(text: string, isInMessage: boolean): boolean {
  if (text === '--') return isInMessage;
  const match = SIGN_OFF.exec(text);
  if (!match || /^\p{Ll}/u.test(text) || /^\p{Ll}/u.test(match.groups?.name ?? '')) return false;
  const isSure = /regards|wishes|yours s|yours f|many|grüßen/i.test(text) && text.includes(' ');
  return (
    isSure || (isInMessage && (match.groups?.mark !== undefined || /^Thank|^Regards|^Cheers/.test(text)))
  );
}

/** Why a line is plainly not a word, whatever is around it. */
export function asideOf(line: string): Cause | undefined {
  const text = line.slice(0, 300).replace(/\s+/g, ' ');
  if (!/[^\p{L}]/u.test(text)) return undefined;
  if (/^(#{1,6}|\/\/) |^#\p{L}.* |^\[[^\]"']+\]$|^[=*-]{2,} .+ [=*-]{2,}$/u.test(text)) return 'heading';
  if (isField(text) || DATE.test(text.replace(MONTH, '@')) || /^page \d+( of \d+)?$/i.test(text))
    return 'form-field';
  if (NOTE.test(text) && /^\p{Lu}/u.test(text) && !/(,[^,]+){3}/.test(text)) return 'message';
  if (GREETING.test(text) && !/^[dD]ear ([-–—:=(]|\p{Ll}.*[^,:]$)/u.test(text) && /^\p{Lu}|[,!]$/u.test(text))
    return 'message';
  if (NAMED_GREETING.test(text) || SIGNATURE.test(text) || isSignOff(text, false)) return 'message';
  if (/^look\W+(say\W+)?cover\W+write(\W+(and )?check)?\W*$/i.test(text)) return 'heading';
  if (/\b(1st|first) (try|attempt|go)\b.*\b(2nd|second)\b/i.test(text) && !/[\t,;]/.test(line))
    return 'column-headings';
  return ADDRESS.test(text) && !/[\t,;]/.test(line) ? 'message' : undefined;
}

/** "Name: ____" and "Date: 3 May" are fields, but "date: a sweet fruit" is a word and its clue. */
function isField(text: string): boolean {
  const [, label = '', mark = '', value = ''] = FIELD.exec(text) ?? [];
  if (!label)
    return /^Name\s+Date\b/.test(text) && !/\p{Ll}{2}/u.test(text.replace(/Name|Date|Class|Score/g, ''));
  if (mark !== ':' || /__|\.{4}|…|@/.test(value) || !value.trim()) return true;
  if (/^\p{Ll}/u.test(text)) return /\d/.test(value);
  const isPhrase = tokensOf(value).filter((token) => /^\p{Ll}+\.?$/u.test(token)).length >= 2;
  return !isPhrase || /^(subject|re|fwd?|sent|due|test)$/i.test(label) || /\d/.test(value);
}
