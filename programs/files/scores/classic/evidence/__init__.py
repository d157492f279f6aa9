"""Works out the layout of a classic .BST from its content.

`candidates` lists each place and kind that could be each field, from the numbers that `counts` finds,
the dates that `calendar` finds, and the names that `text` judges. `orders` lists how the games may be
arranged, and `units` what a time may be counted in.
`tiling` puts candidates together into whole records. `likelihood` says how much each resulting reading looks
like real play. `search` keeps the readings that no other clearly beats.

Evidence is counted as a cost: minus the natural logarithm of a probability. Costs add up; lower is likelier.
"""
