import { createFileRoute } from '@tanstack/react-router';
import { FundsPage } from '#web/features/admin/FundsPage.tsx';

export const Route = createFileRoute('/_signed-in/admin_/funds')({ component: FundsPage });
