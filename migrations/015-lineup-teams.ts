// Where the game does not name the player's present team, as after a trade, it stays null.
export default /* sql */ `
alter table lineup_picks add column team text null;

update lineup_picks p set team = n.team
from nfl_players n, pool_games g
where n.id = p.player_id and g.id = p.game_id and n.team in (g.home_team, g.away_team);
`;
