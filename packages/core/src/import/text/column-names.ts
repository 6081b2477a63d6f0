/** `other` is a column that a list often has and a game does not need. */
export type Role = 'word' | 'clue' | 'sentence' | 'level' | 'emoji' | 'language' | 'other';

const FOCUS = /^((spelling )?focus( letters)?|tricky (part|bit))$/;
const SORT_GROUP = /^(sort ?(group|column|heading)|word sort)$/;

const TRANSLATION =
  /^(\p{L}+ )?translations?( (in|into|to) .+)?$|^((word|meaning) )?(in )?(home|first|own|native) language( (word|meaning))?$|^(mother tongue|traducción|traduction|übersetzung|tradução|traduzione|vertaling|tłumaczenie|cyfieithiad|переклад|перевод|ترجمة|الترجمة|ترجمہ)$/u;
const IN_A_LANGUAGE = /^(?:(?:meanings?|words?) )?in (.+)$|^(.+) meanings?$/;

const NAMES: readonly (readonly [Role, RegExp])[] = [
  [
    'word',
    /^((spelling|target|key|sight|vocab(ulary)?|the|my|new) ?)?words?( ?list| to (learn|spell)| or phrase| ?\d+)?$|^(spellings?|terms?|vocab(ulary)?|front|headword|lemma|answer|palabras?|mots?|wort|wörter|vokabel|begriff|parol[ae]|palavras?|woord(en)?|ord|sana|słowo|slovo|kelime|gair|geiriau|слово|слова|λέξη|מילה|كلمة|शब्द)$/,
  ],
  [
    'clue',
    /^(clues?|hints?|def(inition)?s?|meanings?|translations?|description|back|question|prompt|gloss|pista|definición|significado|traducción|indice|définition|traduction|hinweis|bedeutung|übersetzung|definizione|significato|dica|betekenis|vertaling|перевод|значение|подсказка)$|^(\p{L}+ )(definition|meaning|translation|clue|hint)$|^what it means$/u,
  ],
  [
    'sentence',
    /^(examples?|context|usage|dictation|frase|oración|ejemplo|exemple|phrase|satz|beispiel(satz)?|esempio|exemplo|zin|пример|предложение)$|^(\p{L}+ ){0,4}sentences?$/u,
  ],
  ['other', FOCUS],
  ['other', SORT_GROUP],
  ['level', /^(level|difficulty|nivel|niveau)$/],
  ['emoji', /^(emoji|picture|icon)$/],
  ['language', /^(language|lang|locale)$/],
  [
    'other',
    /^(#|n[or°º]?|num(ber)?|id|guid|index|rank|order|item|set|week|lesson|unit|list|year|grade|group|stage|day|date|category|topic|theme|type|class|word (class|type)|part of speech|pos|tags?|notes?|comments?|image|audio|sound|pattern|(spelling )?rule|objective|semana|semaine|woche|phonics|syllables|pronunciation|ipa|frequency|count|length|score|correct|tick|look|say|cover|write|check|trace|copy|(\d\w\w|first|second|third) (try|attempt|go)|(try|attempt|practice|practise|column|field) ?\d*)$/,
  ],
];

function plainName(heading: string): string {
  if (heading.length > 50) return '';
  return heading
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/\(.*\)|[.:*?]/g, '')
    .replace(/[\s_/-]+/g, ' ')
    .trim();
}

/** What a column holds, going by its heading. */
export function roleOf(heading: string): Role | undefined {
  const name = plainName(heading);
  return (
    NAMES.find(([, pattern]) => pattern.test(name))?.[0] ?? (saysTranslation(heading) ? 'clue' : undefined)
  );
}

export const namesFocus = (heading: string): boolean => FOCUS.test(plainName(heading));
export const namesSortGroup = (heading: string): boolean => SORT_GROUP.test(plainName(heading));

const LANGUAGES =
  'en es fr de it pt nl sv fi da nb is pl cs tr cy el ru uk he ar hi ga ja zh ko th vi ro hu ur bn pa ta fa la';

/** The codes that are not also syllables which a child might be set, such as pa and ta. */
const CODE =
  /^(en|es|fr|de|it|pt|nl|sv|fi|da|nb|no|pl|cs|tr|cy|ru|uk|ar|ja|zh|ko|ro|hu)([-_][a-z]{2})?$|^(eng|spa|fra|deu|ita|por|nld|swe|pol|rus)$/i;

let byName: Map<string, string> | undefined;

export function isLanguageCode(heading: string): boolean {
  return CODE.test(heading);
}

/** `fr` for a column headed French, Français, franska or FR. */
export function languageNamed(heading: string): string | undefined {
  if (isLanguageCode(heading)) return Intl.getCanonicalLocales(heading.replace('_', '-'))[0];
  if (!byName) {
    byName = new Map();
    const codes = Intl.DisplayNames ? LANGUAGES.split(' ') : [];
    for (const spoken of codes) {
      const names = new Intl.DisplayNames([spoken], { type: 'language' });
      for (const code of codes) byName.set(names.of(code)?.toLowerCase() ?? code, code);
    }
    for (const code of codes) byName.delete(code);
  }
  return byName.get(heading.toLowerCase().replace(/ (word|term)s?$/, ''));
}

/** Languages that children bring to school, beyond those that a list may be written in. */
const MORE_HOME_LANGUAGES =
  'ak am bg bs et fil gu ha hr hy id ig ka kn ku lt lv mk ml mr ms ne ps si sk sl sn so sq sr sw te ti yo zu';

let homeNames: Set<string | undefined> | undefined;

/** Whether it is the name of a language other than English. */
function isHomeLanguage(name: string): boolean {
  const code = languageNamed(name);
  if (code) return !code.startsWith('en');
  if (!homeNames) {
    const names = Intl.DisplayNames && new Intl.DisplayNames(['en'], { type: 'language' });
    const known = MORE_HOME_LANGUAGES.split(' ').map((each) => names?.of(each)?.toLowerCase());
    homeNames = new Set([
      ...known,
      ...'bengali cantonese dari farsi mandarin panjabi tagalog twi'.split(' '),
    ]);
  }
  return homeNames.has(name);
}

/** "Translation", "Home language", "Meaning in Polish" or "Meaning (Polish)". A plain "Meaning" is a clue. */
function saysTranslation(heading: string): boolean {
  const name = plainName(heading);
  if (TRANSLATION.test(name)) return true;
  const [, after, before] = IN_A_LANGUAGE.exec(name) ?? [];
  const language = after ?? before ?? (/^meanings?$/.test(name) ? /\((.+)\)/.exec(heading)?.[1] : undefined);
  return !!language && !isLanguageCode(language) && isHomeLanguage(language.toLowerCase());
}

/** Whether a column beside the words holds their translations, going by its heading. */
export function namesTranslation(heading: string): boolean {
  return saysTranslation(heading) || (!!heading && !roleOf(heading) && isHomeLanguage(plainName(heading)));
}
