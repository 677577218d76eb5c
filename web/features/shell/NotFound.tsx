import { Compass } from 'lucide-react';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Empty } from '#web/ui/states.tsx';

export const HomeLink = () => (
  <ButtonLink to="/" variant="primary">
    Back to Home
  </ButtonLink>
);

export function NotFound() {
  return (
    <Empty icon={Compass} as="h1" title="404 Page Not Found" action={<HomeLink />}>
      Check the address, or start again from Home.
      {import.meta.env.DEV && (
        <small className="mt-2 block">Did you forget to add the page to the router?</small>
      )}
    </Empty>
  );
}
