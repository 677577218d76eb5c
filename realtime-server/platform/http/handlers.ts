import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Route } from '#domain/protocol/route.ts';
import type { Viewer } from '#server/people/accounts/sessions.ts';
import type { Site } from '../site.ts';

type Parsed<R, Part extends string> =
  R extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : unknown;

/** A request that has been authenticated and validated as its route declares. */
export interface Call<R extends Route = Route> {
  site: Site;
  viewer: R['access'] extends 'user' | 'admin' ? Viewer : Viewer | null;
  params: Parsed<R, 'params'>;
  query: Parsed<R, 'query'>;
  body: R extends { upload: true } ? Buffer : Parsed<R, 'body'>;
  request: Request;
  response: Response;
}

export type Handler<R extends Route> = (call: Call<R>) => Promise<z.output<R['response']>>;

export type Handlers<Table extends Record<string, Route>> = {
  [Key in keyof Table]: Handler<Table[Key]>;
};

/** A call to any of these routes, for a handler that they share. */
export type CallOf<Table extends Record<string, Route>, Key extends keyof Table> = {
  [One in Key]: Call<Table[One]>;
}[Key];
