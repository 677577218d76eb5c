/** Stands still until a test moves it, so that no test depends on today's date. */
export class TestClock {
  constructor(start = '2026-09-01T12:00:00Z') {
    this.instant = new Date(start);
  }

  now() {
    return this.instant;
  }

  set(instant) {
    this.instant = new Date(instant);
  }

  /** The ISO time that lies so many milliseconds ahead. */
  in(milliseconds) {
    return new Date(this.instant.getTime() + milliseconds).toISOString();
  }
}

/** For a site beside real Lightning nodes, whose time no test can move. */
export class SystemClock {
  now() {
    return new Date();
  }

  in(milliseconds) {
    return new Date(Date.now() + milliseconds).toISOString();
  }
}
