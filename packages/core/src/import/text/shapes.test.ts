import { describe, expect, it } from 'vitest';
import { alarms, summary } from '../../../test/outcome';

describe("a word's sentence", () => {
  it.each([
    'cat\nThe cat sat.\ndog\nMy dog ran.',
    'cat\nThe cat sat.\nOur cat is old, fat and lazy.\n\ndog\nMy dog ran.\nThe dog is wet.',
    '1. cat\n    The cat sat.\n2. dog\n    My dog ran.',
    '- cat\n  - The cat sat.\n- dog\n  - My dog ran.',
    '1. cat "The cat sat."\n2. dog “My dog ran.”',
    '1. cat (The cat sat.)\n2. dog (My dog ran.)',
    '1. cat   The cat sat.\n2. dog   My dog ran.',
    '**cat** – "The cat sat."\n**dog** – "My dog ran."',
    'Spelling 1: The word is cat.\nThe cat sat.\nThe word is cat.\n\nSpelling 2: The word is dog.\nMy dog ran.',
    'Dear all,\n\nWe have had a week of art, music and sport.\n\ncat\tThe cat sat.\ndog\tMy dog ran.\n\nSee you soon,\nSam',
  ])('is found in %j', async (text) => {
    expect(await summary(text)).toBe('cat~The cat sat.|dog~My dog ran.');
    expect(await alarms(text)).toEqual([]);
  });

  it('may use another form of the word', async () => {
    expect(await summary('1. cry. She cried a lot.\n2. baby. The babies sleep.')).toBe(
      'cry~She cried a lot.|baby~The babies sleep.',
    );
  });

  it('is not a note to parents that happens to use the last word', async () => {
    expect(await summary('was\nand\nthe\nPlease practise the words every night.')).toBe('was|and|the');
  });
});

describe('the shape of a line', () => {
  it.each([
    [
      '1. Quiet - Be quiet now.\n2. Answer - Tell me the answer.\n3. Clue - Give me a clue.',
      'Quiet~Be quiet now.|Answer~Tell me the answer.|Clue~Give me a clue.',
    ],
    [
      '1. list - I made a list.\n2. words - I know many words.',
      'list~I made a list.|words~I know many words.',
    ],
    ['fork\n: Has prongs.\n\nwords\n: What we read.', 'fork=Has prongs.|words=What we read.'],
    [
      '1. cat\na small furry pet\n2. dog\nan animal that barks',
      'cat=a small furry pet|dog=an animal that barks',
    ],
    [
      'Reign: time as king\nRule: to govern\nCrown: worn by a queen',
      'Reign=time as king|Rule=to govern|Crown=worn by a queen',
    ],
    ['skip + ing = skipping\nhope - e + ing = hoping', 'skipping|hoping'],
    ["1. un + tie → untie\n2. do + not -> don't", "untie|don't"],
    ["did not = didn't\nit is → it's", "didn't|it's"],
    ['⭐ door\n⭐ floor\n⭐ poor\n\n📚 Reading: twice a week', 'door|floor|poor'],
    ['cat\ndog\nChecked by: ____', 'cat|dog'],
    ['cat\nA pet. It purrs.\ndog\nA pet. It barks.', 'cat=A pet. It purrs.|dog=A pet. It barks.'],
    ['rule - a law\ntool - a thing to use', 'rule=a law|tool=a thing to use'],
    ['Hello there - hola\nDear friend - querido amigo', 'Hello there=hola|Dear friend=querido amigo'],
    ['1. truly\n2. sincerely\n3. faithfully', 'truly|sincerely|faithfully'],
    [
      'Santa Claus - We saw Santa Claus.\nelf - An elf hid.',
      'Santa Claus~We saw Santa Claus.|elf~An elf hid.',
    ],
    [
      'Judge: runs a court\nClue: a hint\nJury: twelve people\nSpelling: the letters of it',
      'Judge=runs a court|Clue=a hint|Jury=twelve people|Spelling=the letters of it',
    ],
    [
      'Rule: Add s.\ncats: they purr\ndogs: they bark\nhens: they cluck',
      'cats=they purr|dogs=they bark|hens=they cluck',
    ],
    ['unkind = un + kind\nredo = re + do', 'unkind|redo'],
    ['1. aisle •\n2. doubt*\n3. yolk ★\n4. lamb †\n5. ghost ^', 'aisle|doubt|yolk|lamb|ghost'],
    ['cat ____ dog ____\npig ____ hen ____', 'cat|dog|pig|hen'],
    [
      'caf&eacute;\tco&shy;ffee &amp; cake\nni&ntilde;o\ta boy &ndash; not a man',
      'café=coffee & cake|niño=a boy – not a man',
    ],
  ])('reads %j', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });
});
