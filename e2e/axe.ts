import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import type axe from 'axe-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const OPTIONS: axe.RunOptions = {
  runOnly: { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  // Every rule still runs. This spares axe from writing a selector for each element that passes.
  resultTypes: ['violations'],
};

async function violationsIn(page: Page): Promise<axe.Result[]> {
  // AxeBuilder can see into frames, but it opens a second page and loads axe into both on every call.
  if (page.frames().length > 1) return (await new AxeBuilder({ page }).options(OPTIONS).analyze()).violations;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  return page.evaluate(async (options) => {
    const { run } = Reflect.get(window, 'axe') as typeof axe;
    return (await run(document, options)).violations;
  }, OPTIONS);
}

export async function expectNoAxeViolations(page: Page) {
  const violations = await violationsIn(page);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}
