import { SitePage } from '#web/features/admin/SitePage.tsx';
import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/_signed-in/admin_/site')({ component: SitePage });
