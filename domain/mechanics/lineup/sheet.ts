import { z } from 'zod';
import { whyClosed } from '../../pools/game-sheets.ts';
import { slotOfGame, type Game } from '../../pools/games.ts';
import { isLocked, isOpen, type LockProgress } from '../../pools/slots.ts';
import { invalid, invalidSheet } from '../../problem.ts';
import { label, week } from '../../protocol/fields.ts';
import { sheetInput, type RefusedPick } from '../../protocol/sheets.ts';
import { canFill, teamGameFinder, PLACE_IDS, type Place, type Player } from './players.ts';

const pickInput = z.object({
  week,
  place: z.enum(PLACE_IDS),
  playerId: label(100).nullable().describe('Null empties the place'),
});

export const lineupSheetInput = sheetInput(pickInput);

export interface PlacedPlayer {
  week: string;
  place: Place;
  playerId: string;
  playerName: string;
  /** This is the row id of the game that he locks with. */
  gameId: string;
}

interface LineupBatch {
  picks: z.output<typeof pickInput>[];
  held: readonly PlacedPlayer[];
  games: readonly Game[];
  players: ReadonlyMap<string, Player>;
  /** These players have had their game that week, though a trade may have given them another. */
  played: readonly Pick<PlacedPlayer, 'week' | 'playerId'>[];
}

const placeKey = (pick: { week: string; place: Place }) => `${pick.week} ${pick.place}`;

/** Players stay in a lineup once their game locks, unless it was called off before it began. */
export const locksItsPlayers = (game: Game, pool: LockProgress, now: Date) =>
  isLocked(game, pool, now) && !slotOfGame(game).calledOff;

function refuseRepeats(sheet: Iterable<PlacedPlayer>, sent: LineupBatch['picks']) {
  const seen = new Map<string, PlacedPlayer>();
  for (const pick of sheet) {
    const other = seen.get(pick.playerId);
    seen.set(pick.playerId, pick);
    if (!other) continue;
    throw invalidSheet(
      other.week === pick.week
        ? `${pick.playerName} cannot be both ${other.place} and ${pick.place}`
        : `${pick.playerName} can be used once, and is in both ${other.week} and ${pick.week}`,
      sent.findIndex((one) => placeKey(one) === placeKey(pick)),
    );
  }
}

export function sortLineupBatch(
  { picks, held, games, players, played }: LineupBatch,
  pool: LockProgress,
  now: Date,
) {
  const gameOfTeam = teamGameFinder(games);
  const sheet = new Map(held.map((pick) => [placeKey(pick), pick]));
  const seen = new Set<string>();
  const removed: PlacedPlayer[] = [];
  const added: PlacedPlayer[] = [];
  const refused: RefusedPick[] = [];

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

  function refuseRemoval({ gameId, playerName: name }: PlacedPlayer): RefusedPick | undefined {
    const game = games.find(({ id }) => id === gameId);
    return game && locksItsPlayers(game, pool, now)
      ? { slot: gameId, name, reason: 'locked' }
      : undefined;
  }

  function refuseAddition(pick: PlacedPlayer, game: Game): RefusedPick | undefined {
    const about = { slot: game.id, name: pick.playerName };
    if (!isOpen(game, pool, now)) return { ...about, reason: whyClosed(game) };
    const hasPlayed = played.some(
      (one) => one.week === pick.week && one.playerId === pick.playerId,
    );
    return hasPlayed ? { ...about, reason: 'locked' } : undefined;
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
    const refusal = (old && refuseRemoval(old)) ?? (next && refuseAddition(next.pick, next.game));
    if (refusal) {
      refused.push(refusal);
      continue;
    }
    sheet.delete(key);
    if (old) removed.push(old);
    if (next) added.push(next.pick);
  }
  refuseRepeats([...sheet.values(), ...added], picks);
  return { removed, added, refused };
}
