import { useState, type ComponentType, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Card } from './Card.tsx';

/** The content is not rendered until it is asked for, so only its readers load its data. */
export function Disclosure({ title, children }: { title: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  const toggle = (
    <Button
      size="small"
      aria-expanded={open}
      aria-description={title}
      onClick={() => setOpen(!open)}
    >
      {open ? 'Hide' : 'Show'}
    </Button>
  );
  return (
    <Card title={title} aside={toggle}>
      {open && children}
    </Card>
  );
}

export const inDisclosure =
  <Props extends object>(title: string, Content: ComponentType<Props>) =>
  (props: Props) => (
    <Disclosure title={title}>
      <Content {...props} />
    </Disclosure>
  );
