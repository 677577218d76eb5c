import { createFileRoute } from '@tanstack/react-router';
import { PublicInvitePage } from '#web/features/invites/InvitePage.tsx';

export const Route = createFileRoute('/pools/$id_/invite')({ component: Invite });

function Invite() {
  return <PublicInvitePage id={Route.useParams().id} />;
}
