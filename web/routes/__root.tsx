import { createRootRoute } from '@tanstack/react-router';
import { NotFound } from '#web/features/shell/NotFound.tsx';
import { Shell } from '#web/features/shell/Shell.tsx';

export const Route = createRootRoute({ component: Shell, notFoundComponent: NotFound });
