import { createFileRoute } from '@tanstack/react-router';
import { InvitePage } from '#web/features/invites/InvitePage.tsx';

export const Route = createFileRoute('/invite/$code')({ component: Invite });

function Invite() {
  return <InvitePage code={Route.useParams().code} />;
}
