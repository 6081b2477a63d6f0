/* What teachers call their groups of children, so that a paste can be split by them and no pupil ever reads one. */

const COLOUR = 'red|blue|green|yellow|orange|purple|pink|gold|silver|bronze|white|black';
const RANK =
  'low(?:er)?|high(?:er)?|mid(?:dle)?|upper|top|bottom|support|core|stretch|challenge|extension|easy|easier|medium|hard|harder|intervention|booster|catch[ -]up|nurture';
const STANDING =
  '(?:low(?:er)?|high(?:er)?|mid(?:dle)?|medium|upper|mixed|average)[ _-](?:prior )?(?:ability|attain(?:ers|ing|ment)|achievers)|(?:more|less|most|least) able|greater depth|working (?:towards|at|below)|(?:below|above|on)[ -](?:grade[ -])?level';
const INITIALS = '[LMH]A[PG]?s?|SEND?|EAL|WTS|EXS|GDS';

/** The character before is captured, since Safari before 16.4 cannot look behind. */
const alone = (pattern: string, flags: string): RegExp =>
  new RegExp(String.raw`(^|[^\p{L}\p{N}])(?:${pattern})(?![\p{L}\p{N}])`, flags);

/** Wording that names a group wherever in a title it stands. */
const PHRASES = [
  alone(`(?:${COLOUR}|${RANK}|${STANDING})[ _-](?:groups?|table|set|team|tier)|${STANDING}`, 'giu'),
  alone(String.raw`(?:group|grupo|groupe|gruppe|tier)[ _-](?:\d+|\p{L}|one|two|three|four|${COLOUR})`, 'giu'),
  alone(String.raw`\p{Lu}[\p{L}'’]*[ _-](?:[Gg]roup|GROUP)|^Group \p{Lu}\p{L}+`, 'gu'),
  alone(
    '(?:easier|harder|support|stretch|intervention|booster) (?:words|spellings|list)|intervention',
    'giu',
  ),
  new RegExp(String.raw`(\d|spellings?)[ _](?:${RANK})(?: words| spellings| list)?$`, 'giu'),
];
const INITIALS_IN_TITLE = alone(INITIALS, 'gu');
const WHOLE_PART = new RegExp(
  `^(?:(?:${RANK})|(?:support|stretch|lower|higher) (?:words|spellings|list)|emerging|developing|expected|exceeding|${INITIALS})$`,
  'iu',
);
/** "Red" may be a group, or a title's own word. It counts only as the heading of one section among several. */
const HEADING = new RegExp(
  String.raw`^(?:(?:${COLOUR})s?|(?:${COLOUR}|${RANK}) (?:words|spellings|list)|mild|spicy|hot|(?:table|level) \w)$`,
  'iu',
);
const TIME = alone(
  String.raw`(?:week|wk|lesson|unit|term|day|autumn|spring|summer|semana|semaine|woche)\d*|w/[bc]`,
  'iu',
);
const BETWEEN_PARTS = /\s*[,:;()[\]|]\s*|\s+[-–—/]\s+/;

export function partsOf(title: string): string[] {
  return title.split(BETWEEN_PARTS).flatMap((part) => part.trim() || []);
}

export function namesTime(title: string): boolean {
  return TIME.test(title);
}

function partWithoutLabel(part: string, known: readonly string[]): string {
  if (WHOLE_PART.test(part) || known.some((label) => label.toLowerCase() === part.toLowerCase())) return '';
  // In a title that is all capitals, LA is as likely to be a word.
  const patterns = /\p{Ll}/u.test(part) ? [...PHRASES, INITIALS_IN_TITLE] : PHRASES;
  const rest = patterns.reduce((text, pattern) => text.replace(pattern, '$1 '), part);
  return rest === part ? part : rest.replace(/[\s_]+/g, ' ').replace(/^[ -]+|[ -]+$/g, '');
}

/** A title with no group's name in it. `known` are names that only this teacher uses. */
export function withoutLabels(title: string, known: readonly string[] = []): string {
  const parts = partsOf(title);
  const kept = parts.map((part) => partWithoutLabel(part, known));
  if (kept.every((part, index) => part === parts[index])) return title;
  // The number that told two sections of one name apart means nothing without the name.
  return [...new Set(kept.filter((part) => /\p{L}/u.test(part)))].join(', ');
}

const IN_PROSE = alone(
  `(?:${COLOUR}|${RANK})[ -](?:groups?|table|set|tier)|${STANDING}|intervention|(?:weaker|stronger) (?:pupils|children|spellers)`,
  'iu',
);

/** Whether a sentence speaks of a group or of ability. Prose cannot be safely cut, so this is for a warning. */
export function mentionsGroup(text: string): boolean {
  return IN_PROSE.test(text) || text.search(INITIALS_IN_TITLE) >= 0;
}

/** Whether one part of a section's heading reads as the name of a group. */
export function isGroupHeading(part: string): boolean {
  return HEADING.test(part) || partWithoutLabel(part, []) !== part;
}
