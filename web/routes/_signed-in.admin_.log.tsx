import { LogPage } from '#web/features/admin/LogPage.tsx';
import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/_signed-in/admin_/log')({ component: LogPage });
