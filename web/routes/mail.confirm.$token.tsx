import { ConfirmEmailPage } from '#web/features/settings/MailLinkPages.tsx';
import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/mail/confirm/$token')({ component: Confirm });

function Confirm() {
  return <ConfirmEmailPage {...Route.useParams()} />;
}
