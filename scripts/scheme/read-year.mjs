// Reads one year's weeks from the text that people edit. docs/maintainers/content.md describes it.

export const TIERS = ['support', 'core', 'stretch'];

const FOCUS = /^[A-Za-z'-]*(\[[A-Za-z'-]+\][A-Za-z'-]*)+$/;

/** Throws at the first line that it cannot read. Each week, group and word keeps its `place`, as `file:line`. */
export function readYear(id, text) {
  const year = { id, place: `${id}.txt:1`, teaches: [], weeks: [] };
  text.split('\n').forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    const place = `${id}.txt:${index + 1}`;
    if (line === '' || line.startsWith('#')) return;
    const [, key, value] = /^([a-z ]+): *(.+)$/.exec(line) ?? fail(place, 'Write a line as "key: value".');
    if (key === 'week') startWeek(year, value, place);
    else if (year.weeks.length === 0) readYearLine(year, key, value, place);
    else readWeekLine(year.weeks.at(-1), key, value, place);
  });
  if (!year.title) fail(year.place, 'The file needs a "year:" line.');
  if (!['en-GB', 'en-US'].includes(year.language)) fail(year.place, '"language:" must be en-GB or en-US.');
  for (const week of year.weeks) {
    for (const key of ['title', 'rule', 'note'])
      if (!week[key]) fail(week.place, `This week has no "${key}:".`);
  }
  return year;
}

export function fail(place, message) {
  throw new Error(`${place}: ${message}`);
}

const itemsOf = (value) => value.trim().split(/\s+/);

function readYearLine(year, key, value, place) {
  if (key === 'year') year.title = value;
  else if (key === 'language') year.language = value;
  else if (key === 'knows') year.teaches.push(...itemsOf(value));
  else fail(place, `"${key}:" cannot come before the first week.`);
}

function startWeek(year, slug, place) {
  const id = `${year.id}-${slug}`;
  if (!/^[a-z0-9-]+$/.test(slug)) fail(place, 'Name a week with a to z, digits and hyphens.');
  if (year.weeks.some((week) => week.id === id)) fail(place, `There is already a week "${slug}".`);
  const isReview = slug.startsWith('review');
  year.weeks.push({ id, place, isReview, covers: [], teaches: [], groups: [], words: [] });
}

function readWeekLine(week, key, value, place) {
  if (['title', 'rule', 'note'].includes(key)) {
    if (week[key]) fail(place, `This week already has a "${key}:".`);
    week[key] = value;
  } else if (key === 'covers') week.covers.push(value);
  else if (key === 'teaches') week.teaches.push(...itemsOf(value));
  else if (key === 'group') {
    const [, name, checks] = /^(.+?) *\|(.+)$/.exec(value) ?? fail(place, 'Write "group: name | checks".');
    if (week.groups.some((group) => group.name === name)) fail(place, `There is already a group "${name}".`);
    week.groups.push({ name, checks: itemsOf(checks), place });
  } else readWords(week, itemsOf(key), itemsOf(value), place);
}

function readWords(week, tiers, focuses, place) {
  const unknown = tiers.find((tier) => ![...TIERS, 'test'].includes(tier));
  if (unknown) fail(place, `"${unknown}" is not a key or a tier.`);
  const group = week.groups.at(-1) ?? fail(place, 'Words need a "group:" line above them.');
  for (const focus of focuses) {
    if (!FOCUS.test(focus)) fail(place, `"${focus}" needs brackets round the letters being taught.`);
    const word = focus.replace(/[[\]]/g, '');
    const earlier = week.words.find((other) => other.word === word);
    if (!earlier) week.words.push({ word, focus, group, tiers: [...tiers], place });
    else if (earlier.focus === focus && earlier.group === group) earlier.tiers.push(...tiers);
    else fail(place, `"${word}" has another focus or group at ${earlier.place}.`);
  }
}
