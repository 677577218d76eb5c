import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { z } from 'zod';
import { tournamentOf } from '#domain/fixtures/tournaments.ts';
import { finalOf } from '#domain/mechanics/bracket/tree.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { matchupName } from '#domain/pools/games.ts';
import { tournamentEntry, type TournamentView } from '#domain/protocol/tournaments.ts';
import { countOf } from '#domain/text.ts';
import { EffectsDialog, type Effects } from '#web/features/fixtures/EffectsDialog.tsx';
import { ProcessBar } from '#web/features/results/ProcessBar.tsx';
import { useListDraft } from '#web/features/results/use-result-draft.ts';
import { useTiebreakerAnswer } from '#web/features/results/use-tiebreaker-answer.tsx';
import { api } from '#web/live/api.ts';
import { serverNow } from '#web/live/clock.ts';
import { BracketView } from '#web/mechanics/bracket/BracketView.tsx';
import { useBracket } from '#web/mechanics/bracket/use-bracket.ts';
import { useBracketDraft } from '#web/mechanics/bracket/use-results-draft.ts';
import { Card } from '#web/ui/Card.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

type Entry = z.input<typeof tournamentEntry>;

export function TournamentResults({
  tournament,
  reload,
}: {
  tournament: TournamentView;
  reload: () => void;
}) {
  const { key, version, teams, results, matchups, pickDeadline } = tournament;
  const { kind, poolType } = tournamentOf(key);
  const bracket = useBracket({ poolType }, teams);
  const winners = useBracketDraft(bracket, results);
  const untimed = matchups.filter(
    ({ id, gameTime }) => kind === 'nfl' && !gameTime && !results[id],
  );
  const kickoffs = useListDraft(untimed, (matchup) => ({
    name: `Kickoff of ${matchupName(matchup)}`,
    saved: '',
    inWords: (time: string) => time || 'no time',
  }));
  const tiebreakerQuestion = typeOf({ poolType }).tiebreaker ?? null;
  const answer = useTiebreakerAnswer({ ...tournament, tiebreakerQuestion });
  const final = finalOf(bracket.format);
  const asksAnswer =
    final in winners.calls && !matchups.some(({ id, gameTime }) => id === final && gameTime);
  const tiebreakerAnswer = asksAnswer ? answer.changed : undefined;
  const [checking, setChecking] = useState<{ body: Entry; effects: Effects }>();
  const { busy, run } = useAction('Error', 'The changes could not be sent.');
  const request = (work: () => Promise<unknown>) => run(() => work().finally(reload));
  const open = Date.parse(pickDeadline ?? '') > serverNow() && Object.keys(results).length === 0;

  async function preview() {
    const body = {
      version,
      tiebreakerAnswer,
      bracketResults: winners.bracketResults,
      kickoffs: Object.fromEntries(kickoffs.typed),
    };
    setChecking({
      body,
      effects: await api('POST /api/admin/tournaments/:key/preview', { params: { key }, body }),
    });
  }

  async function send(body: Entry) {
    const { pools } = await api('POST /api/admin/tournaments/:key', { params: { key }, body });
    winners.draft.clear();
    kickoffs.clear();
    answer.draft.clear();
    toast('Changes sent', `They reached ${countOf(pools, 'pool')}.`);
  }

  return (
    <Card title={kind === 'nfl' ? 'Kickoffs and Results' : 'Results'}>
      {untimed.length > 0 && (
        <>
          <p className="text-sm text-muted">
            A kickoff opens the game for picks in every playoff pool.
          </p>
          <div className="grid gap-3 sm:grid-cols-2">
            {untimed.map((matchup) => (
              <TextField
                key={matchup.id}
                label={`${matchupName(matchup)} (ET)`}
                hint={matchup.week}
                type="datetime-local"
                value={kickoffs.typedFor(matchup)}
                onChange={({ target }) => kickoffs.set(matchup.id, target.value)}
              />
            ))}
          </div>
        </>
      )}
      <p className="text-sm text-muted">
        Choose each winner. A game that has a kickoff gets its score on{' '}
        <Link to="/admin/fixtures" className="font-semibold underline">
          Fixtures
        </Link>{' '}
        instead, and its winner then shows here.
      </p>
      <BracketView bracket={bracket} calls={winners.calls} areResults onCall={winners.set} />
      {asksAnswer && answer.field}
      <ProcessBar
        drafts={[winners.draft, kickoffs, answer.draft]}
        unsent={winners.unsent + kickoffs.typed.size + Number(tiebreakerAnswer !== undefined)}
        fault={winners.fault ?? (asksAnswer ? (answer.fault ?? answer.missing) : undefined)}
        label="Preview"
        busy={busy}
        onProcess={() => request(preview)}
      />
      {checking && (
        <EffectsDialog
          noun="game"
          effects={checking.effects}
          early={open && winners.unsent > 0 ? ['the tournament'] : []}
          onConfirm={() => request(() => send(checking.body))}
          onClose={() => setChecking(undefined)}
        />
      )}
    </Card>
  );
}
