const INSTEAD = 'You can paste the children’s links instead.';

const FAULTS = {
  insecure: `The camera works only on a site whose address starts with https. ${INSTEAD}`,
  refused: `The camera was not allowed. Allow it beside the address bar, and try again. ${INSTEAD}`,
  missing: `No camera was found. ${INSTEAD}`,
  busy: `The camera could not start. Close any other program that is using it, and try again. ${INSTEAD}`,
  stopped: `The camera has stopped. Check that it is plugged in, and try again. ${INSTEAD}`,
  decoder: `The part that reads QR codes could not be loaded. Check the connection, and try again. ${INSTEAD}`,
};

/** Leaves the page time to answer a tap between pictures. */
const REST_MS = 120;

function faultOf(error: unknown): string {
  const { name } = Object(error) as Error;
  if (name === 'NotAllowedError' || name === 'SecurityError') return FAULTS.refused;
  return name === 'NotFoundError' || name === 'OverconstrainedError' ? FAULTS.missing : FAULTS.busy;
}

type Watch = {
  video: HTMLVideoElement;
  signal: AbortSignal;
  onReady: () => void;
  onText: (text: string) => Promise<void>;
};

async function readPictures({ video, signal, onReady, onText }: Watch, stream: MediaStream): Promise<string> {
  const read = await (await import('./qr-reader')).loadQrReader();
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!signal.aborted) onReady();
  while (stream.active && !signal.aborted) {
    const { videoWidth: width, videoHeight: height } = video;
    if (context && width > 0 && !document.hidden) {
      Object.assign(canvas, { width, height });
      context.drawImage(video, 0, 0);
      for (const text of await read(context.getImageData(0, 0, width, height)))
        if (!signal.aborted) await onText(text);
    }
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
  return FAULTS.stopped;
}

/** Shows the camera and reads its QR codes until the signal. It resolves, with the camera off, to why it stopped. */
export async function watchCamera(watch: Watch): Promise<string> {
  if (!navigator.mediaDevices?.getUserMedia) return isSecureContext ? FAULTS.missing : FAULTS.insecure;
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1920 }, height: { ideal: 1080 } } })
    .catch(faultOf);
  if (typeof stream === 'string') return stream;
  const stop = (): void => stream.getTracks().forEach((track) => track.stop());
  try {
    // She may have closed the scanner while the browser was still asking.
    if (watch.signal.aborted) return FAULTS.stopped;
    watch.signal.addEventListener('abort', stop);
    watch.video.srcObject = stream;
    // A laptop's camera faces the child, who aims more easily at a mirror.
    watch.video.dataset.facing = stream.getVideoTracks()[0]?.getSettings().facingMode ?? 'user';
    return await readPictures(watch, stream).catch(() => FAULTS.decoder);
  } finally {
    stop();
  }
}
