import { prepareZXingModule, purgeZXingModule, readBarcodes } from 'zxing-wasm/reader';
import wasmUrl from 'zxing-wasm/reader/zxing_reader.wasm?url';

export type QrReader = (picture: ImageData) => Promise<string[]>;

export async function loadQrReader(): Promise<QrReader> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error('The decoder could not be fetched.');
  // Left to itself, the library would fetch this file from a CDN.
  const overrides = { wasmBinary: await response.arrayBuffer(), locateFile: () => wasmUrl };
  purgeZXingModule();
  await prepareZXingModule({ overrides, fireImmediately: true });
  return async (picture) => {
    const codes = await readBarcodes(picture, {
      formats: ['QRCode'],
      tryHarder: true,
      maxNumberOfSymbols: 4,
    });
    return codes.filter(({ isValid }) => isValid).map(({ text }) => text);
  };
}
