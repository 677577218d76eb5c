export default /* sql */ `
select 1;
`;
