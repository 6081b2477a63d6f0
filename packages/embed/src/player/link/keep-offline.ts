/** Without service workers, as on plain http or in a sandboxed frame, a link simply needs a network. */
export async function keepOffline(): Promise<void> {
  // The scope is the links' pages, with or without their endings, so that a school's own worker keeps the rest of the folder.
  await navigator.serviceWorker.register('learn-em-offline.js', { scope: 'play' });
  // Her language came before the worker was there to see it.
  const { serviceWorker } = navigator;
  const tell = (): void => serviceWorker.controller?.postMessage({ extra: document.documentElement.lang });
  serviceWorker.addEventListener('controllerchange', tell);
  tell();
}
