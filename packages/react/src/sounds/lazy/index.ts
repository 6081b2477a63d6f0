// Everything in this folder is fetched after play begins. A game imports only its types.
export * from '@learn-em/core/sounds';
export { chunkStarts } from './chunks';
export { whyMessages } from './english';
export { reasonFor } from './reason';
