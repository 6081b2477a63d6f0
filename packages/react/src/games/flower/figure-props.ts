import type { FlowerStatus } from '@learn-em/core';

/** What a figure is told about the round. A figure of your own takes these props. */
export type FigureProps = {
  /** Wrong guesses and hints so far. */
  petals: number;
  maxPetals: number;
  status: FlowerStatus;
  /** How the last guess went. */
  mood: 'calm' | 'pleased' | 'surprised';
};

export type BlossomMessages = {
  /** Read out for the flower. */
  blossom: (petals: number, maxPetals: number) => string;
  blossomWon: string;
};

export const blossomMessages: BlossomMessages = {
  blossom: (petals, maxPetals) =>
    petals === 0 ? 'A closed flower bud' : `A flower with ${petals} of ${maxPetals} petals open`,
  blossomWon: 'A rainbow flower, cheering with butterflies',
};
