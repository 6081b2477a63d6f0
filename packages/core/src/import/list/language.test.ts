import { expect, it } from 'vitest';
import { read, summary } from '../../../test/outcome';

it.each([
  ['es', 'lunes martes jueves viernes'],
  ['es', 'pato sapo mapa pelota tomate lupa'],
  ['es', 'manzana pera uva naranja fresa piña'],
  [
    'es',
    'limon melon pomelo higo ciruela cereza sandia nispero membrillo datil nuez pistacho apio puerro rabano calabacin pepino champiñon brocoli coliflor guisante garbanzo lenteja maiz arroz perejil laurel azafran jengibre vinagre',
  ],
  ['fr', 'rouge bleu vert jaune noir blanc'],
  ['de', 'eins zwei drei vier fünf sechs'],
  ['sv', 'björn kött fågel äpple själv mjölk'],
  ['en', 'lenient gregarious fête ominous placid rigorous sombre tedious vivid wary'],
  ['en', 'ballet café chalet chef machine brochure fiancé naïve parachute bouquet'],
  ['en', 'antique unique mosque plaque cheque boutique'],
  ['en', 'vap osk ect jound terg blurst quemp strom'],
  ['en', 'Egypt pyramid myth gym'],
])('takes a list to be in %s: %s', async (language, words) => {
  expect((await read(words.replace(/ /g, '\n'))).list.language).toBe(language);
});

it.each([
  ['spanska,engelska\ncaballo,horse\nzorro,fox', 'es'],
  ['inglese;italiano\nhorse;cavallo\nfox;volpe', 'en'],
  ['FR\tEN\ncheval\thorse\nrenard\tfox', 'fr'],
  ['lesson,en-GB,de\nl1,horse,Pferd\nl1,fox,Fuchs', 'en-GB'],
])('takes the first row of %j as the names of languages', async (text, language) => {
  expect((await read(text)).list).toMatchObject({ language, words: { length: 2 } });
});

it('does not take short words for the codes of languages', async () => {
  expect(await summary('it, no\nis, so\nat, go')).toBe('it|no|is|so|at|go');
});
