export default /* sql */ `
create table chat_messages (
  id uuid not null default gen_random_uuid(),
  position bigserial,
  pool_id uuid not null,
  user_id uuid not null,
  text text not null,
  announcement boolean not null,
  created_at timestamptz not null,
  primary key (id),
  constraint chat_messages_pool_id_foreign foreign key (pool_id) references pools (id),
  constraint chat_messages_user_id_foreign foreign key (user_id) references users (id)
);
create index chat_messages_pool_id_position_index on chat_messages (pool_id, position);
create index chat_announcements on chat_messages (pool_id, position) where announcement;

create table chat_mutes (
  id uuid not null default gen_random_uuid(),
  pool_id uuid not null,
  user_id uuid not null,
  primary key (id),
  constraint chat_mutes_pool_id_user_id_unique unique (pool_id, user_id),
  constraint chat_mutes_pool_id_foreign foreign key (pool_id) references pools (id),
  constraint chat_mutes_user_id_foreign foreign key (user_id) references users (id)
);
`;
