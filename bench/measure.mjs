export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** A page on a slow Chromebook: a quarter of this CPU and, if asked, 1.6 Mbps with 150 ms of latency. */
export async function slowPage(browser, { network = false, cpu = 4 } = {}) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, serviceWorkers: 'block' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpu });
  if (network) {
    await devtools.send('Network.enable');
    const speeds = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
    await devtools.send('Network.emulateNetworkConditions', { offline: false, ...speeds });
  }
  await page.addInitScript(() => {
    /** Resolves to the time just after the next frame's style, layout and paint. An ordinary task can wait for a second frame. */
    window.afterFrame = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() =>
          resolve(window.scheduler.postTask(() => performance.now(), { priority: 'user-blocking' })),
        ),
      );
  });
  return { page, devtools };
}

/** Prints one table. `rows` maps a name to its milliseconds, and each is compared with the row named `base`. */
export function report(title, rows, base, targets = {}) {
  console.log(`\n${title}`);
  for (const [name, { ms, note = '' }] of Object.entries(rows)) {
    const ratio = ms / rows[base].ms;
    const verdict = name in targets ? `${ratio <= targets[name] ? 'within' : 'OVER'} ${targets[name]}x` : '';
    console.log(
      `  ${name.padEnd(26)}${ms.toFixed(1).padStart(8)} ms ${ratio.toFixed(2).padStart(6)}x  ${verdict.padEnd(14)}${note}`,
    );
  }
}

/** Runs each case in turn, `times` over, so that a busy moment falls on them all alike. */
export async function interleave(cases, times) {
  const results = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let i = 0; i < times; i++) {
    for (const [name, run] of Object.entries(cases)) results[name].push(await run());
  }
  return Object.fromEntries(
    Object.entries(results).map(([name, runs]) => {
      const ms = median(runs.flatMap((run) => run.ms));
      return [name, { ...runs.find((run) => [run.ms].flat().includes(ms)), ms }];
    }),
  );
}
