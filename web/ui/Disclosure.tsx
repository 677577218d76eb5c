import { useState, type ComponentType, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Card } from './Card.tsx';

interface DisclosureProps {
  title: string;
  /** This says what is inside, while it is closed. */
  summary?: string;
  startsOpen?: boolean;
  /** It opens when this becomes true, and stays open afterwards. */
  mustOpen?: boolean;
  children: ReactNode;
}

/** The content is not rendered until it is asked for, so only its readers load its data. */
export function Disclosure({
  title,
  summary,
  startsOpen = false,
  mustOpen,
  children,
}: DisclosureProps) {
  const [open, setOpen] = useState(startsOpen);
  if (mustOpen && !open) setOpen(true);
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
      {open ? children : summary && <p className="text-sm text-muted">{summary}</p>}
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
