import { expect, test } from 'vitest';
import { readRegister } from './read-register';

const read = (text: string): string[] =>
  readRegister(text).map(({ name, group }) => (group ? `${name}/${group}` : name));

test.each([
  ['a name a line', ' Ava  Jones \r\n\r\nBen\u00a0Li\u200b', ['Ava Jones', 'Ben Li']],
  ['numbering', '1. Ava Jones\n2) Ben Li\n3 Cy\n• Dee', ['Ava Jones', 'Ben Li', 'Cy', 'Dee']],
  ['surname first', '1. Jones, Ava\n2. de la Cruz, Ben\nCy', ['Ava Jones', 'Ben de la Cruz', 'Cy']],
  ['surname first under a heading', 'Name\nJones, Ava', ['Ava Jones']],
  ['a heading in that form', 'Surname, Forename\nJones, Ava', ['Ava Jones']],
  ['one line', 'Ava, Ben, Cy', ['Ava', 'Ben', 'Cy']],
  [
    'a title and a heading',
    'Year 2\nNo.\tSurname\tFirst name\tDOB\tGroup\n1\tJones\tAva\t1/2/20\tRed',
    ['Ava Jones/Red'],
  ],
  ['a quoted CSV', 'Pupil name,Set\n"Jones, Ava",1\n"Li, Ben",2', ['Ava Jones/1', 'Ben Li/2']],
  ['semicolons', 'Name;Group\nAva;Red\nBen;', ['Ava/Red', 'Ben']],
  ['columns with no heading', '1\tAva\tJones\tF\n2\tBen\tLi\tM', ['Ava Jones', 'Ben Li']],
  [
    'groups with no heading',
    'Ava, Red\nBen, Blue\nCy, Red\nDee, Blue',
    ['Ava/Red', 'Ben/Blue', 'Cy/Red', 'Dee/Blue'],
  ],
  ['a group after a whole name', 'Ava Jones, Red\nBen Li, Blue', ['Ava Jones/Red', 'Ben Li/Blue']],
  [
    'groups of any name',
    'Ava Jones, Owls\nBen Li, Foxes\nCy Orr, owls',
    ['Ava Jones/Owls', 'Ben Li/Foxes', 'Cy Orr/Owls'],
  ],
  ['a surname that is a colour', 'Ava\tGreen\nBen\tLi', ['Ava Green', 'Ben Li']],
  ['a column for each group', 'Red\tBlue group\nAva\tBen\n\tCy', ['Ava/Red', 'Ben/Blue', 'Cy/Blue']],
  [
    'such columns of any name',
    'Owls,Foxes\nAva Jones,Ben Li\nCy Orr,',
    ['Ava Jones/Owls', 'Cy Orr/Owls', 'Ben Li/Foxes'],
  ],
  [
    'a title, group lines and a total',
    'Year 2 Oak Class\nRed group\nAva\nBlue group:\nLi, Ben\nTotal 2',
    ['Ava/Red', 'Ben Li/Blue'],
  ],
  ['a child named as a colour', 'Ava\nBlue\nCy', ['Ava', 'Blue', 'Cy']],
  ['a group in two cases', 'Name,Group\nAva,Red\nBen,red', ['Ava/Red', 'Ben/Red']],
  ['two of one name', 'Sam\nsam\nSam', ['Sam', 'sam (2)', 'Sam (3)']],
  ['other scripts', '李明\nمريم', ['李明', 'مريم']],
  ['nothing but a heading', 'Name\n\n12', []],
])('reads %s', (_, text, names) => {
  expect(read(text)).toEqual(names);
});
