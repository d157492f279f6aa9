"""The commands on the scores, the statistics, the daily deals and the files that go in and out."""
