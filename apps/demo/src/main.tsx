import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './shell/library-styles/first.css';
import { App } from './shell/App';
import { keepOffline } from './shell/offline';
import { linkRefusedStyles } from './shell/refused-styles';
import './shell/font.css';
import './shell/shell.css';
import './shell/menu.css';
import './shell/pills.css';
import './shell/settings.css';
import './shell/print.css';

linkRefusedStyles();

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD) keepOffline();
