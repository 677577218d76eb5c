import { PeoplePage } from '#web/features/admin/people/PeoplePage.tsx';
import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/_signed-in/admin_/people')({ component: PeoplePage });
