export const MAX_MESSAGE_LENGTH = 1000;
export const MAX_MESSAGE_LINES = 20;
