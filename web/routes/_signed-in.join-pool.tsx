import { createFileRoute } from '@tanstack/react-router';
import { JoinPage } from '#web/features/lobby/JoinPage.tsx';

export const Route = createFileRoute('/_signed-in/join-pool')({ component: JoinPage });
