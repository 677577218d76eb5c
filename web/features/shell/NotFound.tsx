import { Link } from '@tanstack/react-router';
import { Compass } from 'lucide-react';
import { buttonClass } from '#web/ui/Button.tsx';
import { Empty } from '#web/ui/states.tsx';

export const HomeLink = () => (
  <Link to="/" className={buttonClass({ variant: 'primary' })}>
    Back to Home
  </Link>
);

export function NotFound() {
  return (
    <Empty icon={Compass} as="h1" title="404 Page Not Found" action={<HomeLink />}>
      Check the address, or start again from Home.
      <small className="mt-2 block">
        For developers: Did you forget to add the page to the router?
      </small>
    </Empty>
  );
}
