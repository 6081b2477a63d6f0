import { spanishMessages } from '@learn-em/react';
import { offerExtra } from '../extras';
import { pageSpanish } from '../messages';

offerExtra('spanish', { ...spanishMessages, ...pageSpanish });
