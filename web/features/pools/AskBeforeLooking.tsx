import { Eye } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';

/** An administrator may have come to join, so no pick is loaded until they ask. */
export function AskBeforeLooking({ children }: { children: ReactNode }) {
  const [asked, setAsked] = useState(false);
  if (asked) return children;
  return (
    <Card title="Unlocked Picks">
      <p className="text-sm text-muted">
        As an administrator you can see picks before they lock. Once you have, you cannot join this
        pool.
      </p>
      <Button onClick={() => setAsked(true)}>
        <Eye /> Look Anyway
      </Button>
    </Card>
  );
}
