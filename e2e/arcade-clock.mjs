/**
 * Runs in the page before it loads. It swaps the screen's clock for `runFrames(hz, ms, beforeEach)`, and makes
 * every game on the page repeatable.
 */
export function installFrameClock() {
  const waiting = new Map();
  let [now, lastId] = [0, 0];
  const { port1, port2 } = new MessageChannel();
  const afterRender = () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  Math.random = () => 0.25;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.framesWanted = () => waiting.size;
  window.runFrames = async (hz, ms, beforeEach) => {
    for (let frame = 0; frame < Math.round((ms * hz) / 1000); frame++) {
      beforeEach?.(frame);
      now += 1000 / hz;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
      await afterRender();
      await afterRender();
    }
  };
}
