import { PersonPage } from '#web/features/admin/people/PersonPage.tsx';
import { createFileRoute } from '@tanstack/react-router';

export const Route = createFileRoute('/_signed-in/admin_/people_/$id')({ component: Person });

function Person() {
  const { id } = Route.useParams();
  return <PersonPage key={id} id={id} />;
}
