import { createFileRoute } from '@tanstack/react-router';
import { FixturesPage } from '#web/features/fixtures/FixturesPage.tsx';

export const Route = createFileRoute('/_signed-in/admin_/fixtures')({ component: FixturesPage });
