import { canFill, PLACES, type Place, type Player } from '#domain/mechanics/lineup/players.ts';
import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import { formatTime } from '#domain/time/display.ts';
import { fantasyPoints } from './Breakdown.tsx';
import { PlayerChooser } from './PlayerChooser.tsx';
import { opponentOf } from './team-codes.ts';
import type { Lineup, LineupSources } from './use-lineup.ts';
import { useStatistics } from './use-players.ts';

interface PlaceChooserProps extends LineupSources {
  lineup: Lineup;
  place: Place;
  onClose: () => void;
}

export function PlaceChooser({ state, players, lineup, place, onClose }: PlaceChooserProps) {
  const { week, weeks } = lineup.picker;
  const lastWeek = weeks[weeks.indexOf(week) - 1] ?? '';
  const { statistics: lastLines } = useStatistics(state, lastWeek);
  const lastPoints = ({ id }: Player) => pointsOf(lastLines[id], state.pool);
  const positions = PLACES[place];

  function about(player: Player) {
    const game = lineup.gameOf(player);
    const form = lastLines[player.id]
      ? ` · ${fantasyPoints(lastPoints(player))} in ${lastWeek}`
      : '';
    return (
      game?.locksAt && `${opponentOf(player, game)} · locks ${formatTime(game.locksAt)}${form}`
    );
  }

  return (
    <PlayerChooser
      title={`Choose your ${place}`}
      description={`For ${week}.${positions.length > 1 ? ` Any of ${positions.join(', ')}.` : ''}`}
      players={[...players.values()].filter(
        ({ active, position }) => active && canFill(place, position),
      )}
      about={about}
      whyNot={lineup.whyNot}
      sortScore={lastPoints}
      onChoose={(player) => {
        lineup.set(place, player);
        onClose();
      }}
      onClose={onClose}
    />
  );
}
