import { createFileRoute } from '@tanstack/react-router';
import { SignedInOnly } from '#web/features/shell/SignedInOnly.tsx';

export const Route = createFileRoute('/_signed-in')({ component: SignedInOnly });
