// Every command starts here, so that each works on a fresh clone.
import { generatePacks } from './generate-packs.mjs';
import { generatePictures } from './generate-pictures.mjs';
import { install } from './install.mjs';

install();
generatePacks();
generatePictures();

// These need the install and the packs, so they cannot be imported before them.
const { generateScheme } = await import('./generate-scheme.mjs');
generateScheme();
const { generateTables } = await import('./generate-tables.mjs');
generateTables();
const { buildEmbed } = await import('../packages/embed/build.mjs');
await buildEmbed({ types: false });
