import { describe, expect, it } from 'vitest';
import { problems, read, summary } from '../../../test/outcome';
import { decodeAs } from './code-pages';

function encode(text: string, codePage: string): Uint8Array {
  const table = decodeAs(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    codePage,
  );
  return Uint8Array.from(text, (char) => table.indexOf(char));
}

describe('encodings', () => {
  it.each(['café\r\nniño', 'кот\r\nпёс', '猫\r\n犬'])('reads %j in each form of Unicode', async (text) => {
    const forms = ['', '\ufeff'].flatMap((mark) => [
      Buffer.from(mark + text),
      Buffer.from(mark + text, 'utf16le'),
      Buffer.from(mark + text, 'utf16le').swap16(),
    ]);
    for (const bytes of forms) expect(await summary(bytes)).toBe(text.replace('\r\n', '|'));
  });

  it.each([
    ['windows-1252', 'azul trigueño rojo'],
    ['windows-1252', 'cœur élève garçon où'],
    ['windows-1252', 'don’t café'],
    ['windows-1252', 'Größe Bär müde'],
    ['windows-1252', 'maçã pão avô'],
    ['windows-1252', 'blåbær søster ø'],
    ['windows-1252', 'città però più'],
    ['windows-1252', 'þú maður ís'],
    ['windows-1250', 'żółw książka łódź'],
    ['windows-1250', 'kočka řeka dům žába'],
    ['windows-1250', 'tűz erdő körte'],
    ['windows-1251', 'кошка собака дом'],
    ['windows-1251', 'їжак кіт сонце'],
    ['windows-1253', 'γάτα σκύλος σπίτι'],
    ['windows-1253', 'ΜΗΛΟ ΡΟΔΙ ΣΥΚΟ ΠΕΠΟΝΙ'],
    ['windows-1254', 'ağaç kuş ışık'],
    ['windows-1255', 'שלום ילד בית חתול'],
    ['windows-1256', 'كتاب مدرسة بيت ولد'],
    ['windows-1257', 'ąžuolas katė šuo'],
    ['windows-874', 'แมว บ้าน น้ำ โรงเรียน'],
    ['macintosh', 'école élève garçon'],
  ])('works out %s from "%s", and says that it guessed', async (codePage, words) => {
    const bytes = encode(words.replace(/ /g, '\r\n'), codePage);
    expect(await summary(bytes)).toBe(words.replace(/ /g, '|'));
    expect((await problems(bytes)).join()).toContain('encoding-guessed');
  });

  it('lets the language settle a close call', async () => {
    expect(await summary(encode('čaj', 'windows-1250'), { language: 'cs' })).toBe('čaj');
    expect(await summary(encode('me\u0300o', 'windows-1258'), { language: 'vi' })).toBe('mèo');
  });

  it('reads a file whose lines are in two encodings', async () => {
    expect(await summary(Buffer.concat([Buffer.from('café\n'), Buffer.from('niño', 'latin1')]))).toBe(
      'café|niño',
    );
  });

  it('mends text that was saved twice, and points out letters that are gone', async () => {
    expect(await summary('cafÃ©\ndonâ€™t')).toBe('café|don’t');
    expect(await problems('cat\nni?o\ncaf\ufffd')).toEqual(['lost-letters@2', 'lost-letters@3']);
  });

  it.each([
    ['cat\ncafé\npiñata\ndog', 'en'],
    ['niño\nárbol\ncanción', 'es'],
    ['Bär\nGröße\nmüde', 'de'],
    ['кіт\nїжак', 'uk'],
    ['घर\nपानी', 'hi'],
  ])('takes %j to be in %s', async (text, language) => {
    expect((await read(text)).list.language).toBe(language);
  });
});
