/** Whether what was typed is a count, as it stands. Nothing is rounded or clamped into one. */
export const isCount = (text: string, max: number) => /^\d+$/.test(text) && Number(text) <= max;
