// A result rewrites half of a pool's entries. With room on its own page, each skips the indexes.
// The lists of choices only repeat the picks, which are read wherever a list is missing.
export default /* sql */ `
alter table pool_participants set (fillfactor = 50);

drop index lineup_picks_game_id_index;
create index lineup_picks_game_id_player_id_index on lineup_picks (game_id, player_id);

truncate sheet_choices;
alter table sheet_choices drop column seats, add column entry_ids uuid[] not null;
alter table sheet_choices alter column entry_ids set storage external;
`;
