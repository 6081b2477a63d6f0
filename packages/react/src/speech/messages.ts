export type SpeechMessages = {
  sayWord: string;
  saySlowly: string;
};

export const speechMessages: SpeechMessages = {
  sayWord: 'Hear the word',
  saySlowly: 'Hear it slowly',
};
