const SECTION =
  /(?:^|[^\p{L}])(week|wk|lesson|unit|list|year|yr|term|grade|set|group|level|stage|phase|page|part|chapter|module|day|test|class|block|step|section|sheet|round|autumn|spring|summer|semana|lecci[oó]n|unidad|tema|lista|grupo|semaine|le[cç]on|liste|groupe|woche|lektion|klasse|gruppe|settimana|vecka|uge|tydzień|wythnos|урок|неделя)(\.? ?#?\d| [A-F](?![\p{L}'’-]| \p{Ll}))/iu;
const SPELLED_SECTION =
  /^(Week|Lesson|Unit|List|Year|Term|Grade|Part|Chapter|Group) (one|two|three|four|five|six|seven|eight|nine|ten)\b/i;
const WORDS =
  /(^|[^\p{L}])(words|spellings?|word ?(list|bank|wall|study|work)|vocab(ulary)?|palabras|vocabulario|ortograf[ií]a|mots|dictée|vocabulaire|\p{L}*wörter|vokabeln|parole|woorden|palavras|слова)(?!\p{L})/iu;
const HOMEWORK =
  /\b(homework|home learning|phonics|(this|next) week|week (beginning|commencing|of)|w\/[bc])\b/i;
const GROUP = /^(\p{Lu}\S* [Gg]roup|(Group|Grupo|Groupe|Gruppe) \S+)( ?[(:–—-]|$)/u;
const KIND_OF_WORDS =
  /^(words?|spellings?|vocab(ulary)?|wordlist|list|review|revision|challenge|bonus|extension|homework|dictation|homophones|nouns|verbs|adjectives|adverbs|prefixes|suffixes|plurals|contractions|phonics|palabras?|mots?|wörter|vokabeln):?$/i;
const ADVICE =
  /^(\S+ ){0,2}(tips?|reminders?|ideas|activities|sentences|instructions|notices|dates|(ways|things|how) to|consejos|conseils)\b|\b(bring|wear|pack|will need)\b[^:]{0,30}:$/i;

/** "Week 3", "Red group": one of several like it. */
export function isSection(text: string): boolean {
  return sectionKind(text) !== undefined;
}

/** What a section's heading counts, such as `week`. Headings of one kind are at the same level. */
export function sectionKind(text: string): string | undefined {
  if (GROUP.test(text)) return 'group';
  const kind = (SECTION.exec(text) ?? SPELLED_SECTION.exec(text))?.[1];
  return kind && (/\b(week|lesson)\b/i.exec(text)?.[1] ?? kind).toLowerCase();
}

/** "Week 3", "Challenge words", "Homework": a heading by its wording. */
export function isLabel(text: string): boolean {
  return isSection(text) || WORDS.test(text) || HOMEWORK.test(text);
}

export function mentionsWords(text: string): boolean {
  return WORDS.test(text);
}

export function namesHomework(text: string): boolean {
  return /\b(homework|home learning|tasks|timetable|schedule|deberes|tareas?|devoirs)\b/i.test(text);
}

/** A heading of one word, which may also be a word to learn. */
export function isKindOfWords(text: string): boolean {
  return KIND_OF_WORDS.test(text);
}

/** Whether a heading says that what follows is words to learn. */
export function namesWords(text: string): boolean {
  return (
    (isSection(text) || WORDS.test(text) || (isKindOfWords(text) && !HOMEWORK.test(text))) &&
    !namesAdvice(text)
  );
}

/** Whether a heading says that what follows is for parents, such as tips or things to bring. */
export function namesAdvice(text: string): boolean {
  return ADVICE.test(text) && !/\b(these|following|words:|spellings:)/i.test(text);
}

/** The rule in "Rule: double the last letter". It is empty if the rule is on the next line. */
export function ruleIn(text: string): string | undefined {
  return /^(?!rule [-–—])(?:(?:[\p{L}'’]+ ){0,3}[Rr]ule|RULE|Regla|Règle|Regel)(?: \d)?(?: ?:| [-–—] )\s*(.*)$/u.exec(
    text,
  )?.[1];
}
