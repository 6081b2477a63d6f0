import { expect, test } from '@playwright/test';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { activityIn, button, cell, openWith } from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

test('on a phone, a teacher pictures and translates her words, and sets what every child starts with', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openWith(page, 'cat\nbat\nworm\nlorry');
  await button(page, 'Fill in pictures').dblclick();
  await expect(page.getByText('Added 2 pictures.')).toBeVisible();

  await button(page, 'Picture 2, bat: 🦇').click();
  await expect(button(page, 'bat, suggested')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'No picture').click();

  await button(page, 'Picture 3, worm: none').click();
  await page.getByLabel('Search, or paste an emoji').fill('🪱');
  await button(page, '🪱').dblclick();

  await button(page, 'Picture 4, lorry: none').press('Enter');
  await expect(button(page, 'articulated lorry')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectNoAxeViolations(page);
  for (const key of ['Tab', 'Tab', 'Tab', 'Space', 'Escape']) await page.keyboard.press(key);
  await expect(button(page, 'Picture 4, lorry: 🚛')).toBeFocused();

  await button(page, 'Add translations').click();
  await page.keyboard.type('قطة');
  await page.getByText('For every child').click();
  await page.getByLabel('Language of the buttons').selectOption('ar');
  await page.getByLabel('Text size').selectOption('large');
  await page.getByLabel('Soft sounds').uncheck();
  await expectNoSidewaysScroll(page);
  await expectNoAxeViolations(page);

  await page.reload();
  await expect(cell(page, 'Translation 1')).toHaveValue('قطة');
  const { list, options, settings } = await activityIn(page);
  expect(list.words).toEqual([
    { word: 'cat', emoji: '🐱', translation: 'قطة' },
    { word: 'bat' },
    { word: 'worm', emoji: '🪱' },
    { word: 'lorry', emoji: '🚛' },
  ]);
  expect([options?.interfaceLanguage, settings]).toEqual(['ar', { textSize: 'large' }]);

  await button(page, 'Show missing-letters sheet').click();
  await expect(page.getByRole('heading', { name: 'الحروف الناقصة' })).toBeVisible();
});
