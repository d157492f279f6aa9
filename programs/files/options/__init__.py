"""The .DAT of System SetUp, and the .OPT of the lasting options."""
