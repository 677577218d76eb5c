import { clsx } from 'clsx';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { POOL_TYPE_IDS } from '#domain/pool-types/registry.ts';
import { Button } from '#web/ui/Button.tsx';
import { occasionOfType, type Occasion } from './occasions.ts';

interface CardsProps {
  label: string;
  occasions: Occasion[];
  onChoose: (occasion: Occasion) => void;
}

const Cards = ({ label, occasions, onChoose }: CardsProps) => (
  <ul aria-label={label} className="grid gap-2 sm:grid-cols-2">
    {occasions.map((occasion) => (
      <li key={occasion.title} className="grid min-w-0">
        <button
          type="button"
          className="flex items-center gap-3 rounded-2xl border bg-surface px-4 py-3 text-left transition hover:border-accent"
          onClick={() => onChoose(occasion)}
        >
          <span className="grid min-w-0 flex-1 gap-0.5">
            <span className="font-bold">{occasion.title}</span>{' '}
            <span className="text-sm text-muted">{occasion.line}</span>
          </span>
          <ChevronRight className="text-orange" />
        </button>
      </li>
    ))}
  </ul>
);

export function OccasionCards({ occasions, onChoose }: Omit<CardsProps, 'label'>) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div className="space-y-2">
      <h2 className="text-lg font-bold">What's On</h2>
      <Cards label="What's on" occasions={occasions} onChoose={onChoose} />
      <Button
        variant="quiet"
        className="w-full"
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        All {POOL_TYPE_IDS.length} Ways to Play{' '}
        <ChevronDown className={clsx(showsAll && 'rotate-180')} />
      </Button>
      {showsAll && (
        <Cards
          label="Every way to play"
          occasions={POOL_TYPE_IDS.map(occasionOfType)}
          onChoose={onChoose}
        />
      )}
    </div>
  );
}
