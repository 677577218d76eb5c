import type { Request } from 'express';
import { invalid } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { Route } from '#domain/protocol/route.ts';
import type { Site } from '../site.ts';
import { parseJsonBody } from './json-body.ts';
import { declaredBytes, hasBody, receiveBody, type Arrival } from './receive-body.ts';

function jsonBody(request: Request): object {
  const body: unknown = request.body;
  if (body === undefined && declaredBytes(request) > 0)
    throw invalid('body', 'The body must be application/json');
  if (Array.isArray(body)) throw invalid('body', 'The body must be a JSON object');
  return body ?? {};
}

function uploadedFile({ body }: Request): Buffer {
  if (!Buffer.isBuffer(body) || body.length === 0) throw invalid('file', 'The file is empty');
  return body;
}

/** Longer JSON is parsed and validated in turn. A week's picks and a whole bracket are shorter. */
const COSTLY_LENGTH = 8 * 1024;

interface Sent {
  body?: Record<string, unknown> | undefined;
  file?: Buffer;
}

/** The request's file, or its JSON as the route's schema reads it. */
export async function readBody(
  { capacity }: Site,
  route: Route,
  caller: string,
  arrival: Arrival,
): Promise<Sent> {
  const { request, budget, holding } = arrival;
  if (hasBody(request)) await receiveBody(arrival);
  if (route.upload) return { file: uploadedFile(request) };

  const text: unknown = request.body;
  const validate = async () => {
    if (typeof text === 'string') request.body = parseJsonBody(text, budget, holding);
    return { body: route.body && parse(route.body, jsonBody(request)) };
  };
  const isCostly = typeof text === 'string' && text.length > COSTLY_LENGTH;
  return isCostly ? capacity.parsing.take(caller, validate) : validate();
}
