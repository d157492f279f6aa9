"""Programs for the engineers: the benchmark, the tuners, the fitters, the graders and the gallery."""
