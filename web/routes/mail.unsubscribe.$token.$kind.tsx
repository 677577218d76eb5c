import { UnsubscribePage } from '#web/features/settings/MailLinkPages.tsx';
import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/mail/unsubscribe/$token/$kind')({ component: Unsubscribe });

function Unsubscribe() {
  return <UnsubscribePage {...Route.useParams()} />;
}
