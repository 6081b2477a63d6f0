import { tokensOf } from '../clean-text';
import type { Cause } from '../reading';

const MONTH =
  /\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|nov(ember)?|dec(ember)?)\b\.?/i;
/** With its month replaced by @. */
const DATE = /^(\w+day,? )?(\d\d?(st|nd|rd|th)? (of )?@|@ \d{1,4}(st|nd|rd|th)?)(,? \d{4})?$/i;
const FIELD =
  /^(?:(?:my|your|first|full|student|pupil|child|parent|test|due)(?:['’]s)? )?(name|date|class|teacher|score|total|signed|signature|due|test|period|room|from|to|cc|sent|subject|re|fwd?|attachments?|tel|phone|e-?mail|nombre|fecha|nom|prénom|datum|nome|naam)\s*(:|_{2}|\.{4}|…)(.*)$/i;
const NOTE =
  /^(focus|pattern|sound|topic|theme|title|note|nb|n\.b\.|ps|p\.s\.|tip|reminder|remember|instructions?|directions|objective|lo|walt)\s*:/i;
const GREETING =
  /^(Dear|Hi|Hiya|Hello|Hey|Hola|Bonjour|Hallo|Querid\w+|Estimad\w+|Chers?|Liebe)(,? [^-–—:=(][^,:]{0,40}[,!.:]?|[,!])$|^(hi|hello|hey|dear) (all|everyone|parents)\W?$|^(Good )?([Mm]orning|[Aa]fternoon|[Ee]vening)(,| (all|every\w+))/;
const SIGN_OFF =
  /^((Many t|T)hank(s| you)|Cheers|Love|Best|All the best|Take care|Warmly|Yours|Sincerely|(\p{Lu}\p{Ll}+ ){0,2}([Rr]egards|[Ww]ishes)|Saludos|Un saludo|Gracias|Cordialement|Merci|Viele Grüße)( (again|so much|very much|a lot|sincerely|faithfully))?([,!.]( \p{Lu}[\p{L}. ]{0,30})?| x+)?$/u;
const SIGNATURE =
  /^((Mr|Mrs|Ms|Miss|Mx|Dr|Mme|Sra?)\.? \p{Lu}[\p{L}.'’ &-]{0,40}$|Sent from |Get Outlook|On .{5,80} wrote:$|-+ ?(Forwarded|Original) message)/u;
const ADDRESS = /https?:\/\/|\bwww\.|\w@[\w-]{1,60}\.\w|©|\b\w{2,30}\.(com|org|co\.uk|sch\.uk)\b/i;

/** Whether a line could end a message. "Thanks" and "Best" are also words, so the caller weighs the rest. */
export function isSignOff(text: string): boolean {
  return text === '--' || SIGN_OFF.test(text);
}

/** Why a line is plainly not a word, whatever is around it. */
export function asideOf(line: string): Cause | undefined {
  const text = line.slice(0, 300).replace(/\s+/g, ' ');
  if (!/[^\p{L}]/u.test(text)) return undefined;
  if (/^(#{1,6}|\/\/) |^#\p{L}.* |^\[[^\]"']+\]$|^[=*-]{2,} .+ [=*-]{2,}$/u.test(text)) return 'heading';
  if (isField(text) || DATE.test(text.replace(MONTH, '@')) || /^page \d+( of \d+)?$/i.test(text))
    return 'form-field';
  if (NOTE.test(text) && /^\p{Lu}/u.test(text) && !/(,[^,]+){3}/.test(text)) return 'message';
  if (GREETING.test(text) && tokensOf(text).length < 7 && !/ [-–—=] /.test(text)) return 'message';
  if (
    SIGNATURE.test(text) ||
    /^(kind|best|warm|yours)\w* (regards|wishes|sincerely|faithfully)\W*$/i.test(text)
  )
    return 'message';
  if (/^look\W+(say\W+)?cover\W+write(\W+(and )?check)?\W*$/i.test(text)) return 'message';
  if (/\b(1st|first) (try|attempt|go)\b.*\b(2nd|second)\b/i.test(text) && !/[\t,;]/.test(line))
    return 'column-headings';
  return ADDRESS.test(text) && !/[\t,;]/.test(line) ? 'message' : undefined;
}

/** "Name: ____" and "Date: 3 May" are fields, but "date: a sweet fruit" is a word and its clue. */
function isField(text: string): boolean {
  if (/^\p{Lu}\p{L}* [\p{L}'’ /]+: ?_{2,}$/u.test(text)) return true;
  const [, label = '', mark = '', value = ''] = FIELD.exec(text) ?? [];
  if (!label)
    return /^Name\s+Date\b/.test(text) && !/\p{Ll}{2}/u.test(text.replace(/Name|Date|Class|Score/g, ''));
  if (/^\p{Ll}/u.test(text)) return mark === ':' && /\d|__|@|^\s*$/.test(value);
  if (mark !== ':' || /__|\.{4}|…|@/.test(value) || !value.trim()) return true;
  const isPhrase = tokensOf(value).filter((token) => /^\p{Ll}+\.?$/u.test(token)).length >= 2;
  return !isPhrase || /^(subject|re|fwd?|sent|due|test)$/i.test(label) || /\d/.test(value);
}
