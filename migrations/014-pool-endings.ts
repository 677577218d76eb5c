export default /* sql */ `
alter table pools add column review_minutes int not null default 0;
`;
