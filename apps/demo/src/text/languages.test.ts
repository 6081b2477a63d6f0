import { expect, it } from 'vitest';
import { browserLanguage } from './languages';

it.each([
  [['de-AT', 'en'], 'de'],
  [['en-GB', 'de'], 'en'],
  [['ja', 'AR_eg', 'en'], 'ar'],
  [['ja'], 'en'],
  [[], 'en'],
])('a browser set to %j starts in %s', (tags, code) => expect(browserLanguage(tags)).toBe(code));
