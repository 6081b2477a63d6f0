import { packCatalog } from '@learn-em/core/packs';
import { schemeCatalog } from '@learn-em/core/scheme';
import { expect, it } from 'vitest';
import { withoutLabels } from './labels';

it.each([
  ['Red group', ''],
  ['Lower ability', ''],
  ['Group A (2)', ''],
  ['Support', ''],
  ['Week 3, Blue Group', 'Week 3'],
  ['Spring (Blue group, Green group)', 'Spring'],
  ['Week 3 - higher attainers', 'Week 3'],
  ['Week 3 Support', 'Week 3'],
  ['Week 3 (easier words)', 'Week 3'],
  ['Week 3 intervention group', 'Week 3'],
  ['Week 3 group B', 'Week 3'],
  ['Y3_LA_spellings', 'Y3 spellings'],
  ['Top set: homophones', 'homophones'],
  ['Owls group spellings', 'spellings'],
  ['Spellings, working towards', 'Spellings'],
])('takes the group out of %j', (title, seen) => {
  expect(withoutLabels(title)).toBe(seen);
});

it('leaves other titles as they were written', () => {
  const titles = [
    ...['Colours: red, blue', 'LA CASA', 'Week 3 (copy)', 'Soft c and hard c', 'Words ending in -ability'],
    ...['The ough letter group', 'Times table words', 'Challenge words'],
    ...packCatalog.map(({ title }) => title),
    ...schemeCatalog.flatMap(({ weeks }) => weeks.map(({ title }) => title)),
  ];
  expect(titles.filter((title) => withoutLabels(title) !== title)).toEqual([]);
});
