export default /* sql */ `
create table column_choices (
  id uuid not null default gen_random_uuid(),
  user_id uuid not null,
  position bigserial,
  kind text not null,
  signature text not null,
  columns text not null,
  constraint column_choices_pkey primary key (id),
  constraint column_choices_user_id_foreign foreign key (user_id) references users (id)
);
create index column_choices_user_id_index on column_choices (user_id);
`;
