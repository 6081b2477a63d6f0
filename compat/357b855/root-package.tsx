// The package that an install from the git URL gives.
import assert from 'node:assert/strict';
import * as core from '@learn-em/core';
import * as react from '@learn-em/react';
import * as packs from '@learn-em/react/packs';
import * as root from 'learn-em';
import * as rootCore from 'learn-em/core';
import * as rootPacks from 'learn-em/packs';
import { renderToString } from 'react-dom/server';

assert.deepEqual(Object.keys(root), Object.keys(react));
assert.deepEqual(Object.keys(rootCore), Object.keys(core));
assert.deepEqual(Object.keys(rootPacks), Object.keys(packs));

const props: root.FlowerGameProps = { words: rootPacks.animals, seed: 1 };
assert.match(renderToString(<root.FlowerGame {...props} />), /data-part="cell"/);
assert.equal(new rootCore.Flower({ words: rootPacks.animals }).status, 'playing');
