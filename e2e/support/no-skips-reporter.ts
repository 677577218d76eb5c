/** In CI a skipped test is a failure. */
export default class NoSkipsReporter {
  skipped = false;

  onTestEnd(_test, { status }) {
    this.skipped ||= status === 'skipped';
  }

  onEnd() {
    return process.env.CI && this.skipped ? { status: 'failed' } : undefined;
  }
}
