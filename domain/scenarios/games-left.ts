const MAX_GAMES_LEFT = 15;

/** An ending is one of the two ways in which a game can go. */
export interface Ending {
  /** This tells the winner from any other that the game could have. */
  side: string;
  winner: string;
  /** Whoever holds this pick earns their stake on it, times `worth`. */
  pick: string;
  worth: number;
}

export interface GameLeft {
  key: string;
  name: string;
  /** In a bracket, who plays depends on how the games before it ended. */
  endings(earlier: readonly Ending[]): [Ending, Ending];
}

export interface Stake {
  pick: string;
  points: number;
  entryIds: string[];
}

/** These are a table's undecided games, in the order of play, and what the entries have on them. */
export interface GamesLeft {
  games: GameLeft[];
  stakes: Stake[];
}

export const whyTooManyLeft = (count: number) =>
  count > MAX_GAMES_LEFT
    ? `${count} games are undecided. The ways to finish first are counted from ${MAX_GAMES_LEFT}`
    : undefined;

interface Timed {
  week: string;
  decided: boolean;
  revealed: boolean;
}

/** Says why a table of these slots cannot be counted yet. A count would give hidden picks away. */
export function whyNotCounted(slots: readonly Timed[]) {
  const undecided = slots.filter(({ decided }) => !decided);
  return undecided.every(({ revealed }) => revealed)
    ? whyTooManyLeft(undecided.length)
    : 'The ways to finish first are counted once every pick has locked';
}

export const notCounted = ({ name }: { name: string }) =>
  `${name} scores more than who wins each game, so its ways to finish first are not counted`;
