import { gradeWinnerPick, type WinnerChoice } from '#domain/mechanics/winner-pick/scoring.ts';
import type { WinnerPickView } from '#domain/mechanics/winner-pick/sheet.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { GameSheet } from '#web/features/picks/GameSheet.tsx';
import { OutcomeButtons } from '#web/features/picks/OutcomeButtons.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { lazyPart } from '#web/ui/later.tsx';

const ConfidenceList = lazyPart(() => import('./ConfidenceList.tsx'));

export default function PickPanel({ state }: { state: PoolState }) {
  const { league, offersDraws = false } = typeOf(state.pool);
  const { confidence: ranked, againstSpread } = state.pool.scoringRules;
  return (
    <GameSheet<WinnerPickView, WinnerChoice>
      state={state}
      failure="Failed to submit picks. Please try again."
      choiceOf={({ outcome, confidence }) => ({ pick: outcome, confidence: confidence ?? 1 })}
      fieldsOf={({ pick, confidence }) => ({
        outcome: pick,
        confidence: ranked ? confidence : null,
      })}
      inFull={({ pick }, game) => (pick === 'draw' ? {} : { pick: game[`${pick}Team`] })}
      grade={gradeWinnerPick}
      waitsFor={({ spread }) => (againstSpread && spread === null ? 'No line yet' : undefined)}
      Layout={ranked ? ConfidenceList : undefined}
      chooser={({ game, choice, disabled, onChange }) => (
        <OutcomeButtons
          game={game}
          league={league}
          offersDraw={offersDraws && !againstSpread}
          chosen={choice?.pick}
          disabled={disabled}
          onChoose={(pick) => onChange({ pick, confidence: 1 })}
        />
      )}
    />
  );
}
