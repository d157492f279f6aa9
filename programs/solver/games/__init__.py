"""The tuned searches, which assume that the rules are on. `programs.solver.registry` lists them."""
