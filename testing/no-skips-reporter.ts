/** In CI a skipped test is a failure. */
export class NoSkipsReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    if (!process.env.CI || skipped.length === 0) return;
    for (const test of skipped) console.error(`Skipped in CI: ${test.fullName}`);
    process.exitCode = 1;
  }
}
