import { TermsPage } from '#web/features/shell/TermsPage.tsx';
import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/terms')({ component: TermsPage });
