import type { BlossomMessages } from './figure-props';
import type { OwnFlowerMessages } from './messages';

export const flowerSpanish: OwnFlowerMessages & BlossomMessages = {
  flowerGame: 'El juego de la flor',
  blossom: (petals, maxPetals) => `Una flor con ${petals} de ${maxPetals} pétalos abiertos`,
  blossomWon: 'Una flor de colores que lo celebra con mariposas',
  gallows: (parts, maxParts) => `La horca, con ${parts} de ${maxParts} partes`,
  pickLetter: '¡Elige una letra!',
  guessesLeft: (count) => (count === 1 ? 'Queda 1 intento' : `Quedan ${count} intentos`),
  correctGuess: (letter, count) =>
    count > 1 ? `¡Sí! La «${letter}» está ${count} veces.` : `¡Sí! La «${letter}» está.`,
  wrongGuess: (letter) => `No hay ninguna «${letter}».`,
  repeatedGuess: (letter) => `Ya has probado la «${letter}».`,
  emptyGuess: 'Escribe una letra.',
  notALetter: 'Eso no es una letra.',
  severalLetters: 'Solo una letra cada vez.',
  notInAlphabet: 'Esa letra no es de este alfabeto.',
  halfLetter: (letter) => `${letter}…`,
  showClue: 'Pista',
  hint: 'Ayuda',
  hintCost: 'Descubre una letra y gasta un intento',
  hintGiven: (letter) => `Aquí tienes la «${letter}».`,
  hintRefused: 'Sin ayuda en el último intento. ¡Tú puedes!',
  won: (word) => `¡Muy bien! La palabra es ${word}.`,
  lost: (word) => `¡Buen intento! La palabra era ${word}.`,
  letterField: 'Tu letra',
  guess: 'Probar',
  wrongGuesses: (letters) => `No están: ${letters.join(' ')}`,
  studyWord: (word) => `Mira esta palabra: ${word}.`,
  spellIt: 'Escríbela',
};
