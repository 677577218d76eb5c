import { Check, Sparkles, Trophy } from 'lucide-react';
import { useRef, useState } from 'react';
import {
  finalOf,
  withCall,
  withFavourites,
  type Call,
  type Calls,
  type SeededTeam,
} from '#domain/mechanics/bracket/tree.ts';
import { STICKY_BAR } from '#web/features/picks/SubmitBar.tsx';
import { guessHint } from '#web/features/picks/use-tiebreaker.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { NumberField } from '#web/ui/fields.tsx';
import { LeaveGuard } from '#web/ui/LeaveGuard.tsx';
import { SheetCard, type SheetProps } from '../one-sheet/SheetCard.tsx';
import { BracketScore } from './BracketScore.tsx';
import { BracketView } from './BracketView.tsx';
import { useAutosave } from './use-autosave.ts';
import { useBracket } from './use-bracket.ts';

const isGuess = (text: string) => /^\d{1,6}$/.test(text);

function MyBracket({
  state: { pool },
  board,
  saved,
  guess,
  open,
}: SheetProps<SeededTeam, Call, Calls>) {
  const bracket = useBracket(pool, board.teams);
  const draft = useAutosave(pool.id, saved);
  const [typed, setTyped] = useState<string>();
  const tiebreaker = useRef<HTMLInputElement>(null);
  const calls = open ? draft.calls : saved;
  const [made, wanted] = [Object.keys(calls).length, bracket.games.length];
  const champion = calls[finalOf(bracket.format)]?.team;

  function fill() {
    draft.change({ calls: withFavourites(bracket, calls) });
    tiebreaker.current?.focus();
  }

  function type(text: string) {
    setTyped(text);
    if (isGuess(text)) draft.change({ guess: Number(text) });
  }

  function status() {
    if (draft.failed) return <span className="text-red">Not saved</span>;
    if (draft.unsaved) return 'Saving...';
    return (
      <>
        <Check className="text-green" /> {made} of {wanted} saved
        {made === wanted && guess === null && ', no tiebreaker yet'}
      </>
    );
  }

  return (
    <>
      {open ? (
        <p className="text-sm text-muted">
          Choose each winner, who then moves on. Picks save as you go.
        </p>
      ) : (
        <BracketScore bracket={bracket} calls={calls} results={board.results} />
      )}
      <BracketView
        bracket={bracket}
        calls={calls}
        results={board.results}
        onCall={
          open
            ? (id, call) => draft.change({ calls: withCall(bracket, calls, id, call) })
            : undefined
        }
      />
      {open && champion && (
        <p className="flex items-center gap-2 rounded-xl bg-orange-wash px-3.5 py-3 font-bold text-orange">
          <Trophy /> Your champion: {champion}
        </p>
      )}
      <NumberField
        ref={tiebreaker}
        label={`Tiebreaker: ${pool.tiebreakerQuestion}`}
        hint={guessHint(pool, open && 'Count both teams together.')}
        error={typed && !isGuess(typed) ? 'A guess is a whole number' : undefined}
        disabled={!open}
        value={(open ? typed : undefined) ?? guess ?? ''}
        onChange={({ target }) => type(target.value)}
        onBlur={() => !draft.unsaved && setTyped(undefined)}
      />
      {open && (
        <div className={STICKY_BAR}>
          <output
            aria-busy={draft.unsaved && !draft.failed}
            className="flex items-center gap-1 text-sm font-semibold text-muted"
          >
            {status()}
          </output>
          {draft.failed && (
            <Button variant="primary" onClick={draft.retry}>
              Try Again
            </Button>
          )}
          {!draft.failed && made < wanted && (
            <Button size="small" className="shrink-0" onClick={fill}>
              <Sparkles className="max-sm:hidden" /> Fill with Favourites
            </Button>
          )}
          <LeaveGuard when={draft.failed} />
        </div>
      )}
    </>
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  return (
    <SheetCard<SeededTeam, Call, Calls> state={state} title="Your Bracket">
      {(props) => <MyBracket {...props} />}
    </SheetCard>
  );
}
