export interface Team {
  code: string;
  name: string;
  nickname: string;
  color: string;
  aliases: string[];
}

type Row = [code: string, city: string, nickname: string, color: string, ...aliases: string[]];

export const readTeams = (rows: Row[]): Team[] =>
  rows.map(([code, city, nickname, color, ...aliases]) => ({
    code,
    name: `${city} ${nickname}`.trim(),
    nickname,
    color,
    aliases,
  }));
