import { clsx } from 'clsx';
import { useId, type ComponentType, type ReactNode } from 'react';

export const CARD = 'min-w-0 rounded-2xl border bg-surface p-4 sm:p-5';

interface CardProps {
  title: ReactNode;
  aside?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Card({ title, aside, id, className, children }: CardProps) {
  const headingId = useId();
  return (
    <section id={id} aria-labelledby={headingId} className={clsx(CARD, 'space-y-4', className)}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={headingId} className="text-lg font-bold">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export const inCard =
  <Props extends object>(title: string, Content: ComponentType<Props>) =>
  (props: Props) => (
    <Card title={title}>
      <Content {...props} />
    </Card>
  );
