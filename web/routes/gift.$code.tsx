import { createFileRoute } from '@tanstack/react-router';
import { GiftPage } from '#web/features/gifts/GiftPage.tsx';

export const Route = createFileRoute('/gift/$code')({ component: Gift });

function Gift() {
  return <GiftPage code={Route.useParams().code} />;
}
