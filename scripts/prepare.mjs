// npm runs this when the root package is installed from a git URL, where nothing is built yet.
if (!process.env.LEARN_EM_INSTALLING) {
  await import('./setup.mjs');
  const { buildLibrary } = await import('./build-library.mjs');
  await buildLibrary('core');
  await buildLibrary('react');
}
