// Every command starts here, so that each works on a fresh clone.
import { generatePacks } from './generate-packs.mjs';
import { install } from './install.mjs';

install();
generatePacks();

// This needs the install, so it cannot be imported before it.
const { buildEmbed } = await import('../packages/embed/build.mjs');
await buildEmbed({ types: false });
