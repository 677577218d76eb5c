import { judgeBracket, teamsOut } from '#domain/mechanics/bracket/scoring.ts';
import { useIsWide } from '#web/ui/use-media.ts';
import { GameBox, type DrawGame, type BracketDrawing } from './GameBox.tsx';
import { Rounds } from './Rounds.tsx';
import { Trees } from './Trees.tsx';

export function BracketView(drawing: BracketDrawing) {
  const { bracket, calls, results, onCall } = drawing;
  const standings = new Map(
    judgeBracket(bracket, results ?? {})(calls).map(({ key, standing }) => [key, standing]),
  );
  const out = teamsOut(bracket, results ?? {});
  const box: DrawGame = (game) => (
    <GameBox key={game.id} {...drawing} game={game} out={out} standing={standings.get(game.id)} />
  );
  const wide = useIsWide();
  if (wide) return <Trees bracket={bracket} box={box} hasButtons={onCall !== undefined} />;
  return (
    <Rounds
      bracket={bracket}
      calls={calls}
      pending={onCall ? calls : (results ?? calls)}
      box={box}
    />
  );
}
