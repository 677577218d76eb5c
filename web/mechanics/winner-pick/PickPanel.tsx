import { gradeWinnerPick, type WinnerChoice } from '#domain/mechanics/winner-pick/scoring.ts';
import type { WinnerPickView } from '#domain/mechanics/winner-pick/sheet.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { GameSheet } from '#web/features/picks/GameSheet.tsx';
import { OutcomeButtons } from '#web/features/picks/OutcomeButtons.tsx';
import { lazyPart } from '#web/ui/later.tsx';
import type { PickPanelProps } from '../screens.ts';

const ConfidenceList = lazyPart(() => import('./ConfidenceList.tsx'));

export default function PickPanel(props: PickPanelProps) {
  const { league, offersDraws = false } = typeOf(props.state.pool);
  const { confidence: ranked, againstSpread } = props.state.pool.scoringRules;
  return (
    <GameSheet<WinnerPickView, WinnerChoice>
      {...props}
      choiceOf={({ outcome, confidence }) => ({ pick: outcome, confidence: confidence ?? 1 })}
      fieldsOf={({ pick, confidence }) => ({
        outcome: pick,
        confidence: ranked ? confidence : null,
      })}
      extraFields={({ pick }, game) => (pick === 'draw' ? {} : { pick: game[`${pick}Team`] })}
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
