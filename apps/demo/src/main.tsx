import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '@learn-em/react/styles.css';
import { App } from './shell/App';
import './shell/font.css';
import './shell/shell.css';

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
