// In a clone, run `npm run example`.
import { Flower } from '@learn-em/core';

const flower = new Flower();

for (const letter of 'eatsr') {
  const { outcome } = flower.guess(letter);
  console.log(`${letter}: ${outcome.padEnd(8)} ${flower.maskedWord}`);
}

console.log(`The word is "${flower.word}".`);
console.log(`Petals: ${flower.petals}. Guesses left: ${flower.remainingGuesses}. Status: ${flower.status}.`);
