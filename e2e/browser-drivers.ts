import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, type Page } from '@playwright/test';
import puppeteer, { type KeyInput } from 'puppeteer-core';
import { findOnPath } from '../scripts/chromium.mjs';

export type Point = [x: number, y: number];

/** The little that three differently driven browsers have in common. Clicks and keys are real input. */
export type Driver = {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  drag(from: Point, to: Point): Promise<unknown>;
  press(key: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
};

export const FIREFOX = findOnPath('firefox-esr');
export const WEBKIT = findOnPath('xvfb-run') && findOnPath('WebKitWebDriver');

type Mouse = { move(x: number, y: number): Promise<void>; down(): Promise<void>; up(): Promise<void> };

async function drag(mouse: Mouse, from: Point, to: Point) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to);
  await mouse.up();
}

export function chromiumDriver(page: Page): Driver {
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    drag: (from, to) => drag(page.mouse, from, to),
    press: (key) => page.keyboard.press(key),
    resize: (width, height) => page.setViewportSize({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  };
}

export async function firefoxDriver(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    defaultViewport: { width: 1000, height: 700 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    drag: (from, to) => drag(page.mouse, from, to),
    press: (key) => page.keyboard.press(key as KeyInput),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS: Record<string, string> = {
  Enter: '\ue007',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK needs a display, and takes plain WebDriver calls. */
export async function webkitDriver(): Promise<Driver> {
  const port = await freePort();
  const args = ['-a', '-s', '-screen 0 1280x900x24', WEBKIT!, `--port=${port}`];
  // In a group of its own, so that the display, the driver and the browser all end together.
  const group = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-group.pid!);

  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 30_000 });
    session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
    await call('POST', `${session}/window/rect`, { width: 1000, height: 800 });
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type: string, ...actions: object[]) =>
    call('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => call('POST', `${session}/url`, { url }),
    evaluate: (expression) =>
      call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    drag: ([fromX, fromY], [x, y]) =>
      act(
        'pointer',
        { type: 'pointerMove', x: fromX, y: fromY },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', x, y },
        { type: 'pointerUp', button: 0 },
      ),
    press: (key) =>
      act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }))),
    resize: (width, height) => call('POST', `${session}/window/rect`, { width, height }),
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    close: () => call('DELETE', session).finally(stop),
  };
}
