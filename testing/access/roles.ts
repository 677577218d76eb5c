export const ROLES = ['visitor', 'stranger', 'entrant', 'creator', 'administrator'];

export const ANYONE = [200, 200, 200, 200, 200];
export const USERS = [401, 200, 200, 200, 200];
export const MEMBERS = [401, 403, 200, 200, 200];
export const ORGANIZERS = [401, 403, 403, 200, 200];
export const ENTRANT = [401, 403, 200, 403, 403];
export const CREATOR = [401, 403, 403, 200, 403];
export const ADMIN = [401, 403, 403, 403, 200];

export const body = (value) => (scene) => ({
  body: typeof value === 'function' ? value(scene) : value,
});
