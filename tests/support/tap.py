"""Runs unittest cases and reports them in TAP, as the GLib tests do."""

import sys
import unittest


def run(case: type[unittest.TestCase]) -> None:
    names = unittest.defaultTestLoader.getTestCaseNames(case)
    print(f"1..{len(names)}")
    failed = False
    for number, name in enumerate(names, start=1):
        result = unittest.TestResult()
        case(name).run(result)
        for test, trace in result.errors + result.failures:
            print(test, trace, sep="\n", file=sys.stderr)
        skip = f" # SKIP {result.skipped[0][1]}" if result.skipped else ""
        print(f"{'ok' if result.wasSuccessful() else 'not ok'} {number} {name}{skip}", flush=True)
        failed |= not result.wasSuccessful()
    sys.exit(failed)
