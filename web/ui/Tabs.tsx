import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps {
  label: string;
  /** Each panel is keyed by the name on its tab. */
  panels: Record<string, ReactNode>;
  first?: string;
}

export function Tabs({ label, panels, first }: TabsProps) {
  const names = Object.keys(panels);
  return (
    <Radix.Root defaultValue={first ?? names[0]}>
      <Radix.List aria-label={label} className="flex rounded-xl bg-raised p-1">
        {names.map((name) => (
          <Radix.Trigger
            key={name}
            value={name}
            className="min-h-10 flex-1 rounded-lg text-sm font-semibold text-muted aria-selected:bg-surface aria-selected:text-ink aria-selected:shadow"
          >
            {name}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {names.map((name) => (
        <Radix.Content
          key={name}
          value={name}
          tabIndex={-1}
          className="mt-5 space-y-4 outline-none"
        >
          {panels[name]}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
