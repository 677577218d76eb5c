import { createFileRoute } from '@tanstack/react-router';
import { CreatePoolPage } from '#web/features/pool-form/CreatePoolPage.tsx';

export const Route = createFileRoute('/_signed-in/create-pool')({ component: CreatePoolPage });
