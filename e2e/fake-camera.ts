import type { Page } from '@playwright/test';

type Rig = { canvas: HTMLCanvasElement; picture?: HTMLImageElement; streams: MediaStream[] };
type Rigged = { fakeCamera: Rig };

export type FakeCamera = {
  /** Holds a PNG up to the camera, such as a screenshot of a QR code, a little askew. With none, it sees a wall. */
  show: (png?: Buffer) => Promise<void>;
  isOn: () => Promise<boolean>;
};

/** Gives a page a 720p camera. Call it before the page is opened. */
export async function fakeCamera(page: Page): Promise<FakeCamera> {
  await page.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
    const rig: Rig = { canvas, streams: [] };
    Object.assign(window, { fakeCamera: rig });
    function draw() {
      const context = canvas.getContext('2d')!;
      context.resetTransform();
      context.fillStyle = '#999';
      context.fillRect(0, 0, 1280, 720);
      if (!rig.picture) return;
      const { width, height } = rig.picture;
      const scale = Math.min(1100 / width, 600 / height);
      context.translate(640, 360);
      context.rotate(0.08);
      context.scale(scale, scale);
      context.drawImage(rig.picture, -width / 2, -height / 2);
    }
    navigator.mediaDevices.getUserMedia = async () => {
      draw();
      if (rig.streams.length === 0) setInterval(draw, 100);
      const stream = canvas.captureStream(10);
      rig.streams.push(stream);
      return stream;
    };
  });
  return {
    show: (png) =>
      page.evaluate(async (base64) => {
        const picture = base64
          ? Object.assign(new Image(), { src: `data:image/png;base64,${base64}` })
          : undefined;
        await picture?.decode();
        (window as unknown as Rigged).fakeCamera.picture = picture;
      }, png?.toString('base64')),
    isOn: () =>
      page.evaluate(() => (window as unknown as Rigged).fakeCamera.streams.some(({ active }) => active)),
  };
}
