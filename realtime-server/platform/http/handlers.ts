import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Route } from '#domain/protocol/route.ts';
import type { Site, Viewer } from '../site.ts';

type Parsed<R, Part extends string> =
  R extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : unknown;

/** A call is a request that has been authenticated and validated as its route declares. */
export interface Call<R extends Route = Route, Parts = Site> {
  site: Parts;
  viewer: R['access'] extends 'user' | 'admin' ? Viewer : Viewer | null;
  params: Parsed<R, 'params'>;
  query: Parsed<R, 'query'>;
  body: R extends { upload: true } ? Buffer : Parsed<R, 'body'>;
  request: Request;
  response: Response;
}

/** Holds the parts of a signed-in user's call that do not depend on its route. */
export type Caller<Parts = Site> = Pick<Call<Route, Parts>, 'site' | 'request'> & {
  viewer: Viewer;
};

export type Handler<R extends Route, Parts = Site> = (
  call: Call<R, Parts>,
) => Promise<z.output<R['response']>>;

export type Handlers<Table extends Record<string, Route>, Parts = Site> = {
  [Key in keyof Table]: Handler<Table[Key], Parts>;
};

/** Describes a call to any of these routes, for a handler that they share. */
export type CallOf<Table extends Record<string, Route>, Key extends keyof Table, Parts = Site> = {
  [One in Key]: Call<Table[One], Parts>;
}[Key];
