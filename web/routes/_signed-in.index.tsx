import { createFileRoute } from '@tanstack/react-router';
import { HomePage } from '#web/features/lobby/HomePage.tsx';

export const Route = createFileRoute('/_signed-in/')({ component: HomePage });
