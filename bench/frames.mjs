const FRAME_MS = 1000 / 60;

/** The share of the screen's refreshes that got a new frame. A frame that takes three refreshes misses two. */
export function shareOnTime(frameTimes) {
  const gaps = frameTimes.slice(1).map((time, index) => time - frameTimes[index]);
  return gaps.length / gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / FRAME_MS)), 0);
}

export function reportFrames(name, share, note = '') {
  const verdict = share >= 0.95 ? 'at least 95%' : 'UNDER 95%';
  console.log(`  ${name.padEnd(26)}${(share * 100).toFixed(1).padStart(8)} %   ${verdict.padEnd(14)}${note}`);
}
