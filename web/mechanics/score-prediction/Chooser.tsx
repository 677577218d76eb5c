import { predictedOutcome, type Prediction } from '#domain/mechanics/score-prediction/scoring.ts';
import type { Outcome } from '#domain/pools/games.ts';
import type { League } from '#domain/sports/teams.ts';
import type { ChooserProps } from '#web/features/picks/GameSheet.tsx';
import { OutcomeButtons } from '#web/features/picks/OutcomeButtons.tsx';
import { useTyping } from '#web/features/picks/use-typing.ts';
import { isWholeNumber } from '#web/ui/is-whole-number.ts';
import { ScoreStepper } from './ScoreStepper.tsx';

export const scores = (predictedAwayScore: number, predictedHomeScore: number): Prediction => ({
  predictedAwayScore,
  predictedHomeScore,
});

/** This gives the score nearest to the present one that has the chosen outcome. */
function withOutcome(outcome: Outcome, away: number, home: number) {
  const low = Math.min(away, home);
  const [loser, winner] =
    away === home ? [Math.max(0, low - 1), Math.max(1, low)] : [low, Math.max(away, home)];
  return { away: scores(winner, loser), draw: scores(low, low), home: scores(loser, winner) }[
    outcome
  ];
}

type Texts = Record<'away' | 'home', string>;

export function Chooser(
  props: ChooserProps<Prediction> & { max: number; league: League | undefined },
) {
  const { game, choice, disabled, onChange, saver, target, max, league } = props;
  const typed = useTyping<Texts>(saver, target, !disabled);
  const texts = typed ?? {
    away: String(choice?.predictedAwayScore ?? ''),
    home: String(choice?.predictedHomeScore ?? ''),
  };
  const isScore = (text: string) => isWholeNumber(text.trim(), max);
  const scoreOr0 = (text: string) => (isScore(text) ? Number(text) : 0);

  /** Half a score is no pick: the other half is never filled in for them. */
  function finish(next: Texts) {
    if (isScore(next.away) && isScore(next.home))
      onChange(scores(Number(next.away), Number(next.home)));
    else saver.type(target, next.away || next.home ? next : undefined);
  }

  const stepper = (side: 'away' | 'home') => (
    <ScoreStepper
      team={game[`${side}Team`]}
      text={texts[side]}
      invalid={texts[side] !== '' && !isScore(texts[side])}
      disabled={disabled}
      onType={(text) => saver.type(target, { ...texts, [side]: text })}
      onFinish={() => typed && finish(typed)}
      onStep={(step) =>
        finish({
          ...texts,
          [side]: String(Math.min(max, Math.max(0, scoreOr0(texts[side]) + step))),
        })
      }
    />
  );
  return (
    <>
      <OutcomeButtons
        game={game}
        league={league}
        offersDraw
        chosen={choice && predictedOutcome(choice)}
        disabled={disabled}
        onChoose={(outcome) =>
          onChange(withOutcome(outcome, scoreOr0(texts.away), scoreOr0(texts.home)))
        }
        under={stepper}
      />
      {typed && !(isScore(typed.away) && isScore(typed.home)) && (
        <p className="text-xs text-yellow">
          It saves once both scores are whole numbers up to {max}.
        </p>
      )}
    </>
  );
}
