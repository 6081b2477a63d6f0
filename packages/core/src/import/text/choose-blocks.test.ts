import { describe, expect, it } from 'vitest';
import { alarms, read, summary } from '../../../test/outcome';

const NUMBERED = '1. boat\n2. coat\n3. toad';
const BULLETED = '• boat\n• coat\n• toad';
const COLUMN = 'boat\ncoat\ntoad';
const ROW = 'boat, coat, toad';

const ABOVE = [
  'Hello families,\nPlease help your child say, build, and write them.\n',
  'This week we are learning about the long o sound, spelt oa, ow and o-e.\n',
  'Week 5\nEveryday words, long vowels, and topic words',
  'Lesson 12: oa, ow, oe',
  'Adding -er and -est\n',
  'Oak Road School\n3 Oak Road, Bath\n\n12 January\n\nDear Families,\n',
  'Things to bring:\n- hat\n- boots\n- lunch\n\nSpellings:',
  '1. Write each word twice.\n2. Underline the vowels.\n',
  '• Practise every day\n• Use a pencil\n',
  'Maths\nFinish page four.\n\nReading\nRead for ten minutes.\n\nSpelling',
  'Thank you to all who came to our play. The children were\nloud, clear and proud of it. Our new words\nall have the same sound:\n',
];
const BELOW = [
  '\nHave a great week,\nSam',
  '\nCheers\nDan',
  '\nKind regards\n\nJane Doe\nTeacher\nOak School, Bath\n01632 960000',
  '\nTips for parents\n- Sort the words by sound\n- Praise effort',
  '\nRemember:\n• Bring your book bag\n• Wear PE kit',
  '\nDictation sentences:\n1. We can row.\n2. Come home.',
  '\nBooks go home on Monday, Wednesday and Friday.\nThanks all, Emma',
  '\nNext week: -sion, -ssion, -cian',
];

describe.each([NUMBERED, BULLETED, COLUMN, ROW])('the words %j', (words) => {
  it.each([...ABOVE.map((text) => `${text}\n${words}`), ...BELOW.map((text) => `${words}\n${text}`)])(
    'are the only words of %j, and nothing needs a check',
    async (text) => {
      expect(await summary(text)).toBe('boat|coat|toad');
      expect(await alarms(text)).toEqual([]);
    },
  );
});

describe('a timetable', () => {
  const TASKS = 'Monday: Copy the list neatly.\nTuesday: Sort the words by length.';

  it.each(
    [NUMBERED, BULLETED, `Spellings\n${COLUMN}`, `Spelling words: ${ROW}`].flatMap((words) => [
      `${words}\n\nHomework\n${TASKS}`,
      `${words}\n${TASKS}`,
      `${TASKS}\n\n${words}`,
      `${words}\n\nSpelling homework:\n- Mon - rainbow writing\n- Tue - a practice test`,
    ]),
  )('is left out of %j, and nothing needs a check', async (text) => {
    expect(await summary(text)).toBe('boat|coat|toad');
    expect(await alarms(text)).toEqual([]);
  });

  it.each([
    'Monday: The first school day.\nFriday: The last school day.',
    'Homework\nMonday - named after the moon\nFriday - named after a goddess',
    `Spelling words: ${ROW}\n\nMonday\nFriday`,
    `Spelling words: ${ROW}\n\nMonday - lunes\nFriday - viernes`,
    `Spelling words: ${ROW}\n\nMonday: We swim on Monday.\nFriday: Friday is pizza day.`,
    `Spelling words: ${ROW}\n\nTopic words\nMonday: named after the moon\nFriday: named after a goddess`,
    `Bonus words: ${ROW}\n\nSpelling homework\n1. Monday - the first school day\n2. Friday - the last school day`,
  ])('is not what %j holds, so its days are words', async (text) => {
    const { list } = await read(text);
    expect(list.words.slice(-2).map(({ word }) => word)).toEqual(['Monday', 'Friday']);
  });

  it('needs a check when its tasks could be meanings', async () => {
    const text = `Spelling words: ${ROW}\n\nMonday: rainbow writing\nFriday: a short test`;
    expect(await summary(text)).toBe('boat|coat|toad');
    expect(await alarms(text)).toEqual(['message@3', 'message@4']);
    expect(await alarms(`Monday: rainbow writing\nFriday: a short test\n\n${NUMBERED}`)).toEqual([]);
  });
});

describe('a week’s topic above the announced words', () => {
  it.each([
    ['Semaine 4 – le son [u]', 'Mots à apprendre :\n• loup\n• roue\n• genou', 'loup|roue|genou'],
    ['Semaine 4 : le son ou', 'Mots de la dictée : loup, roue, genou', 'loup|roue|genou'],
    ['Week 4 - long o', `Words to learn\n${COLUMN}`, 'boat|coat|toad'],
  ])('is the title in %j', async (title, words, expected) => {
    const text = `${title}\n\n${words}`;
    expect(await summary(text)).toBe(expected);
    expect((await read(text)).list.title).toBe(title);
    expect(await alarms(text)).toEqual([]);
  });

  it.each([
    ['Week 1: sat pin tap\n\nTricky words:\n• said\n• have', 'sat|pin|tap|said|have'],
    ['Week 1: sat pin\n\nWeek 2 words\n• said\n• have', 'sat|pin|said|have'],
  ])('is not what %j has', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });
});

describe('choosing among blocks', () => {
  it.each([
    [`${NUMBERED}\n\nTricky words: said, have`, 'boat|coat|toad|said|have'],
    [`${NUMBERED}\n\nChallenge words\n4. approach`, 'boat|coat|toad|approach'],
    [`We will look at words such as road and soap.\n\n${BULLETED}`, 'boat|coat|toad'],
    [`Week 1\nThe “oa” sound –as in the middle of a word\n${NUMBERED}`, 'boat|coat|toad'],
    [
      'Hi,\n\nAs always, read, cover, write.\n\nMonday\nTuesday\nFriday\n\nThanks\nJo',
      'Monday|Tuesday|Friday',
    ],
    ['hi all\nwords this week\ncould\nwould\nshould\nthanks\njo', 'could|would|should'],
    ['Lesson 9: ee, ea\nNew sound: feet, seat, bee, tea', 'feet|seat|bee|tea'],
    ['Grupo 1: sol, mar, pan\nGrupo 2: soles, mares, panes', 'sol|mar|pan|soles|mares|panes'],
    [`Dear all,\nYou need to learn:\n${BULLETED}\nSam`, 'boat|coat|toad'],
    [`Oak Class\n\nSpelling activities\n${NUMBERED}\n\nSam`, 'boat|coat|toad'],
    ['Dear all,\nHere they are.\n\nEgypt\npyramid\nmyth\n\nThanks,\nJo', 'Egypt|pyramid|myth'],
    ['Please learn these.\nGlove\nLove\nAbove', 'Glove|Love|Above'],
    ['Week 1: I, a, the\nWeek 2: Mr, Mrs, oh', 'I|a|the|Mr|Mrs|oh'],
    ['1. Viking longship\n2. Iron Age\n\nThanks,\nJo', 'Viking longship|Iron Age'],
    ['Hi all,\nToy\nThanks\nGo\nThe\nBreak\nSee', 'Toy|Thanks|Go|The|Break|See'],
    ['best, clue, words, enough\n\nHave a good week!', 'best|clue|words|enough'],
    ['1. New York\n2. Los Angeles', 'New York|Los Angeles'],
    ['Idioms\n1. Break the ice\n2. Hit the road', 'Break the ice|Hit the road'],
    ['Later that day,\nIn the end,\nWithout a sound,', 'Later that day|In the end|Without a sound'],
    ['Polish, French\nSpanish, Dutch', 'Polish|French|Spanish|Dutch'],
  ])('reads %j', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });

  it('asks for a check of what it left out when that looks like words', async () => {
    expect(await alarms('1. boat\n2. coat\n3. Bring a coat on Monday.\n4. toad')).toEqual(['message@3']);
    expect(await alarms(`${NUMBERED}\n\nThe other words are road, soap and foam.`)).toEqual(['message@5']);
  });

  it('takes the title from a heading, without its marks, and never from advice', async () => {
    expect(
      (await read(`# Autumn\n\n## Week 1\n\nOld words, new words, and topic words\n\n${NUMBERED}`)).list
        .title,
    ).toBe('Autumn');
    expect((await read(`Things to bring:\n- hat\n- boots\n\nSpellings:\n${BULLETED}`)).list.title).toBe(
      'Spellings',
    );
  });
});
