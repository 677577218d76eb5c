import { createFileRoute, redirect } from '@tanstack/react-router';

export const Route = createFileRoute('/pools/$id_/edit')({
  beforeLoad: ({ params }) =>
    redirect({ to: '/edit-pool/$id', params, replace: true, throw: true }),
});
