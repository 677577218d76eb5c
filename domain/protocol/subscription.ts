import { z } from 'zod';

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const STREAM_NAME = new RegExp(
  `^(?:lobby|admin:needs|(?:pool|members|user):${UUID}|login:[0-9a-f]{64})$`,
);

export const subscription = z.object({
  stream: z
    .string()
    .regex(
      STREAM_NAME,
      'stream must be lobby, pool:<id>, members:<id>, user:<id>, login:<k1> or admin:needs',
    ),
});
