import { FINAL, PERIODS } from '#domain/mechanics/squares/periods.ts';
import type { SquaresView } from '#domain/mechanics/squares/routes.ts';
import { matchupName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { resultBox, ScoreFields, StatusField } from '#web/features/results/ResultFields.tsx';
import {
  hasScore,
  resultInWords,
  resultsBody,
  savedResult,
  scoreOf,
  typedScore,
  whyNotAScore,
  type TypedResult,
} from '#web/features/results/typed-result.ts';
import { useListDraft } from '#web/features/results/use-result-draft.ts';
import type { PoolState } from '#web/live/hooks.ts';
import type { ResultsFormProps } from '#web/mechanics/screens.ts';

function Results({ state, game }: { state: PoolState; game: GameView }) {
  const { periodScores: saved, secret } = state.board as SquaresView;
  const draft = useListDraft(PERIODS, ({ id, name }) => ({
    name,
    saved: id === 'final' ? savedResult(game, 'score') : typedScore(saved[id]),
    inWords: (typed: TypedResult) => resultInWords(game, typed),
  }));
  const unplayed = draft.changed.includes(FINAL) && !hasScore(draft.typedFor(FINAL));
  const periodScores = Object.fromEntries(
    draft.changed.flatMap((period) => {
      const typed = draft.typedFor(period);
      return period === FINAL && unplayed
        ? []
        : [[period.id, hasScore(typed) ? scoreOf(typed) : null]];
    }),
  );
  const [fault] = draft.changed.flatMap(
    (period) => whyNotAScore(period.name, draft.typedFor(period)) ?? [],
  );

  return (
    <>
      <p className="text-sm text-muted">
        {matchupName(game)}. Enter the whole game's score as it stood at the end of each period. You
        can send them one at a time.
      </p>
      <div className="grid items-start gap-3 sm:grid-cols-2">
        {PERIODS.map((period) => {
          const fields = {
            game,
            typed: draft.typedFor(period),
            onChange: (typed: TypedResult) => draft.set(period.id, typed),
          };
          return (
            <fieldset
              key={period.id}
              aria-label={period.name}
              className={resultBox(draft.changed.includes(period))}
            >
              <p className="text-sm font-bold text-muted">
                {period.name}
                {period === FINAL && ', with any overtime'}
              </p>
              <ScoreFields {...fields} />
              {period === FINAL && <StatusField {...fields} />}
            </fieldset>
          );
        })}
      </div>
      <ProcessButton
        state={state}
        drafts={[draft]}
        label="Process Scores"
        failure="Failed to process the scores"
        body={{ periodScores, ...(unplayed && resultsBody([[game, draft.typedFor(FINAL)]])) }}
        unsent={draft.changed.length}
        fault={fault}
        stillOpen={secret ? [] : ['the sale of squares']}
      />
    </>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const [game] = state.games;
  return game && <Results state={state} game={game} />;
}
