import { createFileRoute } from '@tanstack/react-router';
import { LeaderboardsPage } from '#web/features/standings/LeaderboardsPage.tsx';

export const Route = createFileRoute('/_signed-in/leaderboard')({ component: LeaderboardsPage });
