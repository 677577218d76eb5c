import { createRouter, RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Crash } from './features/shell/Crash.tsx';
import { startLive } from './live/start.ts';
import { routeTree } from './routeTree.gen.ts';
import { catchDroppedFocus } from './ui/focus.ts';
import { Loading } from './ui/states.tsx';
import { applyTheme, storedTheme } from './ui/theme.ts';
import { keepWheelOffNumbers } from './ui/wheel.ts';
import './ui/theme.css';

const router = createRouter({
  routeTree,
  defaultErrorComponent: Crash,
  // On a weak signal a page's script takes a while, and a tap must not seem to have missed.
  defaultPendingComponent: () => <Loading>Loading...</Loading>,
  defaultPendingMs: 400,
  defaultPendingMinMs: 0,
  scrollRestoration: true,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}

// Zod loads later, with the forms, and would try `eval`, which the security policy forbids.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

applyTheme(storedTheme());
catchDroppedFocus();
keepWheelOffNumbers();
startLive();

// The site works without it, as it must in a private window or over plain HTTP.
if (import.meta.env.PROD && 'serviceWorker' in navigator)
  navigator.serviceWorker.register('/service-worker.js').catch(() => undefined);

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');
createRoot(root).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
