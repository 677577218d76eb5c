import { z } from 'zod';
import { whyClosed } from '../../pools/game-sheets.ts';
import { slotOfGame, type Game } from '../../pools/games.ts';
import { isLocked, isOpen, type LockMark } from '../../pools/slots.ts';
import { invalid } from '../../problem.ts';
import { label, week } from '../../protocol/fields.ts';
import { sheetInput, type RefusedPick } from '../../protocol/sheets.ts';
import { canFill, teamGameFinder, PLACE_IDS, type Place, type Player } from './players.ts';

const pickInput = z.object({
  week,
  place: z.enum(PLACE_IDS),
  playerId: label(100).nullable().describe('Null empties the place'),
});

export const lineupSheetInput = sheetInput(pickInput);

export interface Placed {
  week: string;
  place: Place;
  playerId: string;
  playerName: string;
  /** The row id of the game that he locks with. */
  gameId: string;
}

interface LineupBatch {
  picks: z.output<typeof pickInput>[];
  held: readonly Placed[];
  games: readonly Game[];
  players: ReadonlyMap<string, Player>;
  /** Who has had his game in a week, though a trade may since have given him another. */
  played: readonly Pick<Placed, 'week' | 'playerId'>[];
}

const placeKey = (pick: { week: string; place: Place }) => `${pick.week} ${pick.place}`;

/** A game that was called off before it began holds nobody in a lineup. */
export const holdsFast = (game: Game, pool: LockMark, now: Date) =>
  isLocked(game, pool, now) && !slotOfGame(game).calledOff;

function refuseRepeats(sheet: Iterable<Placed>) {
  const seen = new Map<string, Placed>();
  for (const pick of sheet) {
    const other = seen.get(pick.playerId);
    seen.set(pick.playerId, pick);
    if (!other) continue;
    throw invalid(
      'picks',
      other.week === pick.week
        ? `${pick.playerName} cannot be both ${other.place} and ${pick.place}`
        : `${pick.playerName} can be used once, and is in both ${other.week} and ${pick.week}`,
    );
  }
}

/** Sorts a batch into places to empty, players to put in, and what came too late. */
export function sortLineupBatch(
  { picks, held, games, players, played }: LineupBatch,
  pool: LockMark,
  now: Date,
) {
  const gameOfTeam = teamGameFinder(games);
  const sheet = new Map(held.map((pick) => [placeKey(pick), pick]));
  const seen = new Set<string>();
  const [removed, added, refused] = [[] as Placed[], [] as Placed[], [] as RefusedPick[]];

  function read({ week: when, place, playerId }: z.output<typeof pickInput>, field: string) {
    if (playerId === null) return undefined;
    const player = players.get(playerId);
    if (!player) throw invalid(field, `There is no player "${playerId}"`);
    if (!player.active) throw invalid(field, `${player.name} is not on a roster`);
    if (!canFill(place, player.position))
      throw invalid(field, `${player.name} is a ${player.position}, and cannot play ${place}`);
    const game = gameOfTeam(when, player.team);
    if (!game) throw invalid(field, `${player.name} has no game in ${when}`);
    return {
      game,
      pick: { week: when, place, playerId, playerName: player.name, gameId: game.id },
    };
  }

  for (const [index, sent] of picks.entries()) {
    const key = placeKey(sent);
    if (!games.some((game) => game.week === sent.week))
      throw invalid(`picks.${index}.week`, `This pool has no games in ${sent.week}`);
    if (seen.has(key)) throw invalid(`picks.${index}.place`, `${key} is picked twice`);
    seen.add(key);

    const old = sheet.get(key);
    if ((old?.playerId ?? null) === sent.playerId) continue;
    const next = read(sent, `picks.${index}.playerId`);
    const oldGame = games.find(({ id }) => id === old?.gameId);
    if (old && oldGame && holdsFast(oldGame, pool, now)) {
      refused.push({ slot: old.gameId, name: old.playerName, reason: 'locked' });
    } else if (next && !isOpen(next.game, pool, now)) {
      refused.push({
        slot: next.game.id,
        name: next.pick.playerName,
        reason: whyClosed(next.game),
      });
    } else if (
      next &&
      played.some((one) => one.week === sent.week && one.playerId === sent.playerId)
    ) {
      refused.push({ slot: next.game.id, name: next.pick.playerName, reason: 'locked' });
    } else {
      if (old && sheet.delete(key)) removed.push(old);
      if (next) added.push(next.pick);
    }
  }
  refuseRepeats([...sheet.values(), ...added]);
  return { removed, added, refused };
}
