import { spanishMessages } from '#react/messages/spanish';
import { offerExtra } from '../extras';
import { pageSpanish } from '../messages';

offerExtra('spanish', { ...spanishMessages, ...pageSpanish });
