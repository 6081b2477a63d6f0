import { describe, expect, it } from 'vitest';
import { alarms, problems, read, summary } from '../../../test/outcome';

const FOUR = 'rain|train|paint|snail';

describe('typed and pasted lists', () => {
  it.each([
    'rain\ntrain\npaint\nsnail',
    '```text\nrain\ntrain\npaint\nsnail\n```',
    'Q1 rain\nQ2 train\nQ3 paint\nQ4 snail',
    'rain\r\n\r\ntrain\r\n\r\npaint\r\n\r\nsnail\r\n',
    'rain\rtrain\u2028paint\vsnail',
    '\ufeff  rain\u00a0\n\u200btrain\t\npa\u00adint\n\u200esnail\u200d',
    'rain, train, paint, snail',
    'rain,train,paint,snail,',
    'rain, train, paint,\nsnail',
    'rain,\ntrain,\npaint,\nsnail.',
    'rain; train; paint; snail',
    'rain\ttrain\tpaint\tsnail',
    'rain | train | paint | snail',
    'rain - train - paint - snail',
    'rain / train / paint / snail',
    'rain. train. paint. snail.',
    '"rain", "train", "paint", "snail"',
    "'rain'\n‘train’\n“paint”\n**snail**",
    'rain, train, paint and snail.',
    'rain, train, paint, and snail',
    '1. rain\n2. train\n3. paint\n4. snail',
    '1)rain\n2)train\n(3) paint\n4 - snail',
    '1 rain\n2 train\n3 paint\n4 snail',
    '1\train\n2\ttrain\n3\tpaint\n4\tsnail',
    '1.\train\n2.\ttrain\n3.\tpaint\n4.\tsnail',
    '1. rain 2. train 3. paint 4. snail',
    '1. rain, 2. train, 3. paint, 4. snail',
    '1. rain ________\n2. train ________\n3. paint ________\n4. snail ________\n5. ________',
    'a. rain\nb. train\nc) paint\n(d) snail',
    'i. rain\nii. train\niii. paint\niv. snail',
    '• rain\n- train\n* paint\n– snail',
    '-rain\n-train\n-paint\n-snail',
    '\uf0b7\train\n\uf0a7\ttrain\no\tpaint\n§\tsnail',
    '• rain • train • paint • snail',
    '☐ rain\n[ ] train\n- [x] paint\n✓ snail',
    '> rain\n> train\n> paint\n> snail',
    '1. rain 3. paint\n2. train 4. snail',
    '1. rain\t3. paint\n2. train\t4. snail',
    '1 rain 3 paint\n2 train 4 snail',
    '1\train\t3\tpaint\n2\ttrain\t4\tsnail',
  ])('reads %j with nothing to report', async (text) => {
    expect(await summary(text)).toBe(FOUR);
    expect(await problems(text)).toEqual([]);
  });

  it.each([
    'rain train paint snail',
    'rain    train\npaint    snail',
    'rain, train\npaint, snail',

    'Spelling List\nrain\ntrain\npaint\nsnail',
    'Year 2 Spellings - Autumn 1\n\nrain\ntrain\npaint\nsnail',
    'Week 3: The ai sound\nrain\ntrain\npaint\nsnail',
    'Week 3: Long a\nrain\ntrain\npaint\nsnail',
    'Week 3: weather\nrain\ntrain\npaint\nsnail',
    'Week 3: ai, ay, a-e\nrain\ntrain\npaint\nsnail',
    'Week 3: rain, train\nWeek 4: paint, snail',
    'Week 3: rain train paint snail',
    'Week 3 - rain, train, paint, snail',
    'Spellings: rain, train, paint, snail',
    'Monday: rain, train\nTuesday: paint, snail',
    'Hi! Spellings this week are rain train paint snail',
    'Dear Parents and Carers,\nrain\ntrain\npaint\nsnail',
    'Hi Jo, can you make a game with rain, train, paint and snail? Thanks, Sam',
    'R\nrain\ntrain\nP\npaint\nsnail',
    'rain 🌧️\n🚂 train\n<b>paint</b>\nsnail\nsnail',
    'ai: rain, train, paint, snail',
    'Words with ai, ay and oi\nrain\ntrain\npaint\nsnail',
    'Name: ________  Date: ________\nrain\ntrain\npaint\nsnail\nScore: __/4',
    'Name ________\tDate ________\n\n1. rain\n2. train\n3. paint\n4. snail',
    'Name: Sam Hill\nDate: 12/03/2027\nClass: Oak\nrain\ntrain\npaint\nsnail\nPage 1 of 1',
    'Monday 12th March\nrain\ntrain\nChallenge words:\npaint\nsnail',
    'rain\ntrain\nChallenge\npaint\nsnail',
    'Weather\nrain\ntrain\n\nGarden\npaint\nsnail',
    'WEATHER\nrain\ntrain\npaint\nsnail',
    'Weather\n\nrain\ntrain\npaint\nsnail',
    'Weather\n1. rain\n2. train\n3. paint\n4. snail',
    '# Weather\n- rain\n- train\n## More\n- paint\n- snail',
    'Word\nrain\ntrain\npaint\nsnail',
    'word\nrain\ntrain\npaint\nsnail',
    'Long a\n-------\nrain\ntrain\npaint\nsnail\n3',
    'Practise these at home, in the car, and at bedtime.\nrain\ntrain\npaint\nsnail\nGood luck!',
    'Focus: the ai digraph\nrain\ntrain\npaint\nsnail\nwww.example.org',
    "This week's words are rain, train, paint and snail.",
    "Hi all, this week's spellings are: rain, train, paint and snail. Test on Friday. Thanks!",
    'Please learn rain, train, paint and snail for Friday.',
    'The words for this week are rain, train, paint, and snail. Please practise, if you can, every day.',
    'Dear parents,\n\nThe spellings that the children will learn this week are rain, train,\npaint and snail.\n\nKind regards,\nJo Hill\nClass Teacher\nOak Primary',
    'Hi Sam,\n\nHere are the words:\n\nrain\ntrain\npaint\nsnail\n\nThanks,\nJo\n\nSent from my phone',
    'Hello,\nHere you go.\nrain, train, paint, snail\nThanks\nMrs Hill',
    'Good morning everyone,\n\nHope you had a good weekend! Spellings below, test on Friday.\n\nrain, train, paint, snail\n\nMany thanks,\nJo',
    'From: Jo <jo@example.org>\nSent: Monday, 4 January\nTo: Year 2\nSubject: Spellings\n\nrain\ntrain\npaint\nsnail\n--\nJo Hill',
  ])('reads %j and reports what it set aside or guessed', async (text) => {
    expect(await summary(text)).toBe(FOUR);
    expect(await problems(text)).not.toEqual([]);
  });

  it.each([
    ['ice cream', 'ice cream'],
    [
      "ice cream\nwell-known\ndon't\nmother-in-law\nT-shirt",
      "ice cream|well-known|don't|mother-in-law|T-shirt",
    ],
    ['ice cream, hot dog, polar bear', 'ice cream|hot dog|polar bear'],
    ['ice cream\nhot dog\npolar bear\npost office', 'ice cream|hot dog|polar bear|post office'],
    ['in front of\nnext to\non top of\nas well as', 'in front of|next to|on top of|as well as'],
    ['le chat\nla maison\nle chien\nla table', 'le chat|la maison|le chien|la table'],
    ['cat\nice  cream\nNew York\ndog', 'cat|ice cream|New York|dog'],
    ['salt and pepper, fish and chips', 'salt and pepper|fish and chips'],
    ['cat "ice cream" dog', 'cat|ice cream|dog'],
    ['the, and, a, or, I', 'the|and|a|or|I'],
    ['word\nwork\nworm', 'word|work|worm'],
    [
      'hello\nthanks\ndear\nname\ndate\nweek\nspelling\nbest',
      'hello|thanks|dear|name|date|week|spelling|best',
    ],
    ['Hello\nThanks\nName\nBest\nWeek', 'Hello|Thanks|Name|Best|Week'],
    ['February\nforward\nMr.\nMrs\nI', 'February|forward|Mr.|Mrs|I'],
    ['Because\nfriend\npeople', 'Because|friend|people'],
    ['unite\nparted\nseta\ntested', 'unite|parted|seta|tested'],
    [
      'Word: cat\nDefinition: a pet\nSentence: A cat sat.\n\nWord: dog\nMeaning: barks',
      'cat=a pet~A cat sat.|dog=barks',
    ],
    ['cat\ndog\nChallenge word: necessary\nBonus: rhythm', 'cat|dog|necessary|rhythm'],
    ['Words for Friday: to, too and two. Swimming is on Monday, Tuesday and Friday.', 'to|too|two'],
    [
      'a brown bear, loud thunder, crack an egg, next week, let it go, a hot and sunny day',
      'a brown bear|loud thunder|crack an egg|next week|let it go|a hot and sunny day',
    ],
    ['apple яблоко\nice cream мороженое', 'apple=яблоко|ice cream=мороженое'],
    ['苹果 apple\n猫 cat', '苹果=apple|猫=cat'],
    ['brave /breɪv/ not afraid\ncalm /kɑːm/ not excited', 'brave=not afraid|calm=not excited'],
    ["words = ['cat', 'dog']", 'cat|dog'],
    ['1st try 2nd try 3rd try\ncat\ndog', 'cat|dog'],
    ['cat,\ndog,\nand fish.', 'cat|dog|fish'],
    ['cat\n2 marbles', 'cat|2 marbles'],
    ['My Animals\nCat\nDog', 'Cat|Dog'],
    ['brave adj. showing courage\nrun v. to go fast', 'brave=showing courage|run=to go fast'],
    ['Monday\nTuesday\nWednesday', 'Monday|Tuesday|Wednesday'],
    ['-ing\n-ed\n-ly', '-ing|-ed|-ly'],
    ["'tis\ngirls'\no'clock", "'tis|girls'|o'clock"],
    ['Fruit\nAPPLE\nPEAR\nPLUM', 'APPLE|PEAR|PLUM'],
    ['ﬁsh\ncafe\u0301\nwell\u2011known', 'fish|café|well-known'],
    ['accident(ally)\nbusy/business\nrun (v.)', 'accident|accidentally|busy|business|run'],
    ['their (belongs to them)\nthere (a place)', 'their=belongs to them|there=a place'],
    ['cat\nCat\ndog\ncat - a pet', 'cat=a pet|dog'],
    [
      'able early\nbuild fruit\ncaught group\ndecide heart',
      'able|early|build|fruit|caught|group|decide|heart',
    ],
    ['the of and\nto in is\nyou that', 'the|of|and|to|in|is|you|that'],
    ['ice cream   hot dog   jam\nbread   fish cake   tea', 'ice cream|hot dog|jam|bread|fish cake|tea'],
    ['Animals: cat, dog, fox\nColours: red, blue, green', 'cat|dog|fox|red|blue|green'],
    ['cat, dog, fox; hen, pig, cow', 'cat|dog|fox|hen|pig|cow'],
    ['猫、犬、鳥', '猫|犬|鳥'],
  ])('reads %j as %s', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });
});

describe('words with clues', () => {
  it.each([' - ', ' – ', '—', ' -- ', '- ', ' -', '-', ': ', ':', ' = ', ' -> ', '\t', '   ', ' ..... '])(
    'parts them at %j',
    async (between) => {
      const text = `cat${between}a small, furry pet\ndog${between}it barks a lot`;
      expect(await summary(text)).toBe('cat=a small, furry pet|dog=it barks a lot');
    },
  );

  it.each([
    [
      '1. well-known - famous\n2. ice cream: a cold treat\n3. dog',
      'well-known=famous|ice cream=a cold treat|dog',
    ],
    ['name: what you are called\ndate: a sweet fruit', 'name=what you are called|date=a sweet fruit'],
    ['Date: A very sweet fruit\nPlum: A purple fruit', 'Date=A very sweet fruit|Plum=A purple fruit'],
    ['big: large, huge, vast\nsmall: tiny, little, wee', 'big=large, huge, vast|small=tiny, little, wee'],
    ['cat - a pet - The cat sat down.\ndog - My dog barks.', 'cat=a pet~The cat sat down.|dog~My dog barks.'],
    ['Word - Meaning\ncat - a pet', 'cat=a pet'],
    ['Unit 4: Pets\ncat: a pet\ndog: it barks', 'cat=a pet|dog=it barks'],
    ['a pet that purrs - cat\na pet that barks - dog', 'cat=a pet that purrs|dog=a pet that barks'],
    ['cat\na pet that purrs\n\ndog\na pet that barks', 'cat=a pet that purrs|dog=a pet that barks'],
    ['1. cat\nThe cat sat down.\n2. dog\nMy dog can run.', 'cat~The cat sat down.|dog~My dog can run.'],
    ['1. cat The cat sat down.\n2. dog My dog can run.', 'cat~The cat sat down.|dog~My dog can run.'],
    [
      '1. cat. The cat sat down. cat.\n2. dog. My dog can run. dog.',
      'cat~The cat sat down.|dog~My dog can run.',
    ],
    ['cat\ta pet that purrs', 'cat=a pet that purrs'],
    ['cat, a pet that purrs\ndog, a pet that barks', 'cat=a pet that purrs|dog=a pet that barks'],
  ])('reads %j', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });

  it('swaps the sides when asked for the second column', async () => {
    expect(await summary('cat - gato\ndog - perro', { column: 1 })).toBe('gato=cat|perro=dog');
  });
});

describe('arrows', () => {
  it.each([
    ['skip -> skipping\nsit → sitting', 'skipping|sitting'],
    ['1. bake => baking\n2. cry => cried\n3. leaf => leaves\n4. tie => tying', 'baking|cried|leaves|tying'],
    ['kind → unkind', 'unkind'],
    ['fox → foxes\nmouse → mice\nbaby → babies', 'foxes|mice|babies'],
  ])('lead to the word in %j', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
    expect(await alarms(text)).toEqual([]);
  });

  it.each([
    ['visit → visiter\neat → manger\nsing → chanter', 'visit=visiter|eat=manger|sing=chanter'],
    ['plant → planta\ninsect → insecto', 'plant=planta|insect=insecto'],
    ['big → enormous\nbake → baking in an oven', 'big=enormous|bake=baking in an oven'],
  ])('lead to the clue in %j', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });

  it('give way to the column asked for', async () => {
    expect(await summary('sit → sitting\ndig → digging', { column: '*' })).toBe('sit|sitting|dig|digging');
  });
});

describe('numbers in columns', () => {
  const COLUMNS = '1. rain   3. paint\n2. train   4. snail';

  it.each([
    [`${COLUMNS}\n\nBonus words: again, afraid`, `${FOUR}|again|afraid`],
    [`Sight words: said, have\n\n${COLUMNS}`, `said|have|${FOUR}`],
    [`Week 1\n${COLUMNS}\nWeek 2\n1. day   3. say\n2. play   4. tray`, `${FOUR}|day|play|say|tray`],
    [`Week 1\n5. day\n6. play\nWeek 2\n${COLUMNS}\nWeek 3\n1. say\n2. tray`, `day|play|${FOUR}|say|tray`],
  ])('give the order of each run in %j', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });
});

describe('warnings', () => {
  it('gives the line, the cause and the text to put back', async () => {
    const { list, warnings } = await read('Week 3\n\nrain\n42\nrain\ncat5\nshit');
    expect(list).toMatchObject({ title: 'Week 3', language: 'en' });
    expect(warnings).toMatchObject([
      { code: 'heading', line: 1, dropped: 'Week 3' },
      { code: 'no-letters', line: 4, dropped: '42' },
      { code: 'duplicate', line: 5, dropped: 'rain' },
      { code: 'odd-characters', line: 6, word: 'cat5' },
      { code: 'maybe-rude', line: 7, word: 'shit' },
    ]);
  });

  it('says which way it read spaces, and can be told the other', async () => {
    expect(await problems('ice cream\nhot dog')).toEqual(['kept-as-phrases@1']);
    expect(await summary('ice cream\nhot dog', { spaces: 'split' })).toBe('ice|cream|hot|dog');
    expect(await problems('fish and chips')).toEqual(['split-at-spaces@1']);
    expect(await summary('fish and chips', { spaces: 'keep' })).toBe('fish and chips');
  });

  it('doubts a lone capital at the top', async () => {
    expect(await problems('Fruit\napple\npear')).toEqual(['maybe-heading@1']);
  });

  it('judges rudeness by whole words in the language of the list', async () => {
    expect(await problems('class\nScunthorpe\ncockerel\ngrape')).toEqual([]);
    expect(await problems('azul\nnegro', { language: 'es' })).toEqual([]);
  });
});
