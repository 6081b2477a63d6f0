import { describe, expect, it } from 'vitest';
import { alarms, problems, read, summary } from '../../../test/outcome';

const PETS = 'cat=a small, furry pet|dog=it barks a lot';

describe('tables of words and clues', () => {
  it.each([
    'word,clue\ncat,"a small, furry pet"\ndog,it barks a lot',
    '"Word","Definition"\r\n"cat","a small, furry pet"\r\n"dog","it barks a lot"\r\n',
    'word, clue\ncat, "a small, furry pet"\ndog, it barks a lot',
    'word,clue\ncat,a small, furry pet\ndog,it barks a lot',
    'Meaning;No.;Spelling word\na small, furry pet;1;cat\nit barks a lot;2;dog',
    'sep=;\ncat;a small, furry pet\ndog;it barks a lot',
    'sep=|\nword|hint\ncat|a small, furry pet\ndog|it barks a lot',
    ',,\n,Word,Clue\n,,\n,cat,"a small,\nfurry pet"\n,dog,it barks a lot\n,,',
    '1,cat,"a small, furry pet"\n2,dog,it barks a lot',
    '"a small, furry pet",cat\nit barks a lot,dog',
    '| Word | Clue |\n|---|:--|\n| cat | a small, furry pet |\n| dog | it barks a lot |',
    'Palabra\tDefinición\ncat\ta small, furry pet\ndog\tit barks a lot',
    'Word,Clue,Word,Clue\ncat,"a small, furry pet",dog,it barks a lot',
    '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\nab\tPets\t<b>cat</b>[sound:c.mp3]\ta small,<br>furry&nbsp;pet\nxy\tZoo\tdog\t"<img src=""d.png"">it barks a lot"',
    '#separator:Semicolon\n#columns:Back;Front\na small, furry pet;cat\nit barks a lot;dog',
  ])('reads %j with nothing to report', async (text) => {
    expect(await summary(text)).toBe(PETS);
    expect(await problems(text)).toEqual([]);
  });

  it.each([
    'Pets,\nYear 2,\n,\nWord,Clue\ncat,"a small, furry pet"\ndog,it barks a lot',
    'Pets\ncat\ta small, furry pet\ndog\tit barks a lot',
    'Name:,Date:\nWord,Clue\ncat,"a small, furry pet"\nWeek 2,\nWord,Clue\ndog,it barks a lot\nTotal,2',
    'Beast,About it\ncat,"a small, furry pet"\ndog,it barks a lot',
    'word,clue\ncat,"a small, furry pet"\n,a lost clue\ndog,it barks a lot',
    'Dear all,\nHere are the words.\ncat\ta small, furry pet\ndog\tit barks a lot\nThanks,\nJo',
  ])('reads %j and reports the rest', async (text) => {
    expect(await summary(text)).toBe(PETS);
    expect(await problems(text)).not.toEqual([]);
  });

  const between = ['\t', ',', ' - ', '::', '|', '##', ' = ', ';'];
  const cards = ['\n', ';', '\n\n', '||', '###', ' / '];
  const exports = between.flatMap((inner) =>
    cards.filter((outer) => !outer.includes(inner)).map((outer) => [inner, outer]),
  );
  it.each(exports)(
    'reads a Quizlet export with %j inside cards and %j between them',
    async (inner, outer) => {
      expect(await summary(`cat${inner}a small, furry pet${outer}dog${inner}it barks a lot${outer}`)).toBe(
        PETS,
      );
    },
  );

  it.each(['cat,a pet;dog,it barks', 'cat | a pet\ndog | it barks', 'cat,a pet\ndog,it barks'])(
    'takes the two-word definitions of %j as clues',
    async (text) => {
      expect(await summary(text)).toBe(await summary('cat - a pet\ndog - it barks'));
    },
  );
});

describe('choosing columns', () => {
  it.each([
    ['Set,Word\r1,and\r1,are\r2,a', 'and|are|a'],
    ['Term,Week,Word\nAutumn,1,cat\nAutumn,1,dog\nSpring,2,fox', 'cat|dog|fox'],
    ['Week 1,cat\nWeek 1,dog\nWeek 2,fox', 'cat|dog|fox'],
    ['pets,cat\npets,dog\npets,fish\npets,mouse', 'cat|dog|fish|mouse'],
    ['cat,noun\nrun,verb\nred,adjective', 'cat|run|red'],
    ['word,clue\ncat\ndog\nfox', 'cat|dog|fox'],
    ['word,example\ncat,the cat sat', 'cat~the cat sat'],
    ['cat,The cat sat.,a pet\ndog,My dog ran.,it barks', 'cat=a pet~The cat sat.|dog=it barks~My dog ran.'],
    ['Week 1,Week 2\ncat,hen\ndog,pig', 'cat|dog|hen|pig'],
    ['Red group\tBlue group\ncat\tbecause\ndog\tpeople', 'cat|dog|because|people'],
    ['Look\tSay\tCover\tWrite\tCheck\ncat\t\t\t\t\ndog\t\t\t\t', 'cat|dog'],
    ['Spellings,Monday,Tuesday\ncat,,\ndog,,', 'cat|dog'],
    ['cat,dog,fox\nhen,pig,cow\nant', 'cat|dog|fox|hen|pig|cow|ant'],
    ['word,work,world\nworm,worth,worse', 'word|work|world|worm|worth|worse'],
    ['rain\tsnow\ntrain\tboat\npaint\tcoat', 'rain|snow|train|boat|paint|coat'],
    ['cat\tgato\ndog\tperro', 'cat=gato|dog=perro'],
    ['кот,cat\nпёс,dog', 'кот=cat|пёс=dog'],
    ['cat\t"meow" it says\ndog\t"woof\nfox\tsly and red', 'cat="meow" it says|dog="woof|fox=sly and red'],
  ])('reads %j', async (text, expected) => {
    expect(await summary(text)).toBe(expected);
  });

  it('warns when it had to guess, and takes a column by index, by heading, or all of them', async () => {
    const text = 'French,English\nchat,cat\nchien,dog';
    expect(await read(text)).toMatchObject({
      list: { language: 'fr' },
      columns: { names: ['French', 'English'], chosen: 0 },
      warnings: [{ code: 'column-guessed', line: 2 }],
    });
    expect(await summary(text, { column: 1 })).toBe('cat=chat|dog=chien');
    expect(await summary(text, { column: 'english' })).toBe('cat=chat|dog=chien');
    expect(await summary(text, { language: 'en-GB' })).toBe('cat=chat|dog=chien');
    expect(await summary(text, { column: '*' })).toBe('chat|chien|cat|dog');
    expect(await problems(text, { column: 5 })).toEqual(['no-such-column']);
    expect(await problems('cat\ndog', { column: 1 })).toEqual(['no-such-column']);
  });

  it('needs no check when the headings say which language is being learned', async () => {
    const text = 'Spanish\tEnglish\nla vaca\tcow\nel pato\tduck';
    expect(await summary(text)).toBe('la vaca=cow|el pato=duck');
    expect(await alarms(text)).toEqual([]);

    const turned = 'English\tSpanish\ncow\tvaca\nduck\tpato';
    expect(await alarms(turned)).toEqual(['column-guessed@2']);
    expect(await alarms(turned, { language: 'es' })).toEqual([]);
  });

  it('counts lines through a cell that spans several', async () => {
    expect(await problems('word,clue\ncat,"one\ntwo"\n,lost')).toEqual(['no-word@4']);
  });

  it('names a column that it did not use', async () => {
    expect(await problems('word,clue,opposite\nhot,like fire,cold')).toEqual(['unused-columns@1']);
  });

  it("takes the list maker's own export exactly as written", async () => {
    const { list } = await read(
      "Word,Clue,Sentence,Level,Emoji,Language\r\n'-ing,'=1+1,<b>,easy,🐈,fr\r\nWeek 3,,,,,\r\nand/or,'-,,,,",
    );
    expect(list).toEqual({
      language: 'fr',
      words: [
        { word: '-ing', clue: '=1+1', sentence: '<b>', level: 'easy', emoji: '🐈' },
        { word: 'Week 3' },
        { word: 'and/or', clue: '-' },
      ],
    });
  });
});
