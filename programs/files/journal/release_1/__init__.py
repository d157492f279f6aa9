"""The record of the releases before 2.0, which kept running totals and not games.

Their totals become an opening balance. The rest of the journal asks only for `balances.opening_of`.
"""
