import { createFileRoute } from '@tanstack/react-router';
import { EditPoolPage } from '#web/features/pool-form/EditPoolPage.tsx';

export const Route = createFileRoute('/_signed-in/edit-pool/$id')({ component: EditPool });

function EditPool() {
  return <EditPoolPage id={Route.useParams().id} />;
}
