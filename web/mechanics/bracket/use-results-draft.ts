import {
  callInWords,
  playableResults,
  prune,
  withCall,
  withoutLength,
  type Bracket,
  type Call,
  type Calls,
} from '#domain/mechanics/bracket/tree.ts';
import { useListDraft } from '#web/features/results/use-result-draft.ts';
import { changedCalls } from './use-bracket.ts';

/** Lays what has been typed over a bracket's saved results. */
export function useBracketDraft(bracket: Bracket, results: Calls) {
  const draft = useListDraft(bracket.games, ({ id, name }) => {
    const result = results[id];
    const saved: Call | null = result ? { team: result.team, games: result.games } : null;
    return { name, saved, inWords: (call: Call | null) => callInWords(call ?? undefined) };
  });
  const laidOver = Object.entries({ ...results, ...Object.fromEntries(draft.typed) });
  const standing = laidOver.flatMap(([id, call]) => (call ? [[id, call] as const] : []));
  const calls = playableResults(bracket, prune(bracket, Object.fromEntries(standing)));
  const changes = changedCalls(results, calls);

  function set(id: string, call: Call | null) {
    const next = playableResults(bracket, withCall(bracket, calls, id, call));
    draft.setAll(
      changedCalls(calls, next).map(({ gameId, team, games }) => [
        gameId,
        team ? { team, games } : null,
      ]),
    );
  }

  const [unmeasured] = withoutLength(bracket, calls);
  return {
    draft,
    calls,
    set,
    unsent: changes.length,
    bracketResults: Object.fromEntries(changes.map(({ gameId, ...call }) => [gameId, call])),
    fault: unmeasured && `Choose how many games it took: ${unmeasured.name}`,
  };
}
