"""How a list of times, in milliseconds, is judged and shown."""

import statistics


def percentile_99(times):
    return statistics.quantiles(times, n=100)[98]


def summary(times):
    return f"{percentile_99(times):.1f} ms (median {statistics.median(times):.1f})"
