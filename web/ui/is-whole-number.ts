/** The text must be one as it stands. Nothing is rounded or clamped into a whole number. */
export const isWholeNumber = (text: string, max: number) =>
  /^\d+$/.test(text) && Number(text) <= max;
