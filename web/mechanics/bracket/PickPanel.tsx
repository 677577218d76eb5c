import { Sparkles, Trophy } from 'lucide-react';
import { useRef } from 'react';
import {
  finalOf,
  prune,
  withCall,
  withFavourites,
  withoutLength,
  type BracketGame,
  type Call,
  type Calls,
  type SeededTeam,
} from '#domain/mechanics/bracket/tree.ts';
import { countOf } from '#domain/text.ts';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { guessOf, TiebreakerField } from '#web/features/picks/TiebreakerField.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { SheetCard, type SheetProps } from '../one-sheet/SheetCard.tsx';
import { BracketScore } from './BracketScore.tsx';
import { BracketView } from './BracketView.tsx';
import { PrintBracket } from './PrintBracket.tsx';
import { changedCalls, useBracket } from './use-bracket.ts';

const targetOf = ({ id, name }: BracketGame) => ({ where: { key: id }, name });

function MyBracket({
  state: { pool, me },
  board,
  saved,
  saver,
  open,
}: SheetProps<SeededTeam, Call, Calls>) {
  const bracket = useBracket(pool, board.teams);
  const tiebreaker = useRef<HTMLInputElement>(null);
  const chosen = bracket.games.flatMap((game) => {
    const call = saver.chosenAt<Call>(targetOf(game));
    return call ? [[game.id, call] as const] : [];
  });
  const calls = open ? prune(bracket, Object.fromEntries(chosen)) : saved;
  const [made, wanted] = [Object.keys(calls).length, bracket.games.length];
  const champion = calls[finalOf(bracket.format)]?.team;
  const guess = guessOf(saver);
  const lengthless = withoutLength(bracket, calls);
  const lacking = [
    lengthless.length > 0 && `${lengthless.length} with no length`,
    made === wanted && guess === undefined && 'no tiebreaker yet',
  ];

  function change(next: Calls) {
    const changes = changedCalls(calls, next);
    saver.choose(
      bracket.games.flatMap((game) => {
        const sent = changes.find(({ gameId }) => gameId === game.id);
        if (!sent) return [];
        const choice = sent.team === null ? null : { team: sent.team, games: sent.games };
        return [{ ...targetOf(game), choice, sent }];
      }),
    );
  }

  function fill() {
    change(withFavourites(bracket, calls));
    tiebreaker.current?.focus();
  }

  return (
    <>
      {open ? (
        <p className="text-sm text-muted">
          Choose each winner, who then moves on. Picks save as you go.
        </p>
      ) : (
        <>
          <SaveNotices saver={saver} />
          <BracketScore bracket={bracket} calls={calls} results={board.results} />
        </>
      )}
      <BracketView
        bracket={bracket}
        calls={calls}
        results={board.results}
        onCall={open ? (id, call) => change(withCall(bracket, calls, id, call)) : undefined}
      />
      <div className="flex flex-wrap gap-2">
        {open && made < wanted && (
          <Button size="small" onClick={fill}>
            <Sparkles /> Fill with Favorites
          </Button>
        )}
        <PrintBracket
          title={`${pool.name}: ${me?.teamName ?? me?.username}`}
          bracket={bracket}
          calls={calls}
          note={guess === undefined ? undefined : `Tiebreaker: ${guess}`}
        />
      </div>
      {open && champion && (
        <p className="flex items-center gap-2 rounded-xl bg-orange-wash px-3.5 py-3 font-bold text-orange">
          <Trophy /> Your champion: {champion}
        </p>
      )}
      <TiebreakerField
        question={pool.tiebreakerQuestion}
        answer={pool.tiebreakerAnswer}
        ref={tiebreaker}

        saver={saver}
        open={open}
        advice="Count both teams together."
      />
      {open && (
        <>
          <SaveNotices saver={saver} />
          <SubmitBar
            saver={saver}
            summary={[`${made} of ${wanted} saved`, ...lacking].filter(Boolean).join(', ')}
            empty={made === 0}
            success={['Picks Submitted!', `Saved for ${made} of ${countOf(wanted, 'game')}.`]}
          />
        </>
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
