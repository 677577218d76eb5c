export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const after = (instant: Date, milliseconds: number) =>
  new Date(instant.getTime() + milliseconds);
