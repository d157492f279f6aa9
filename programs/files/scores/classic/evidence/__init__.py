"""Works out the layout of a classic .BST from its content.

`candidates` lists each place and kind that could be each field, and `text` judges the names among them.
`tiling` puts candidates together into whole records. `likelihood` says how much each resulting reading looks
like real play. `search` keeps the readings that no other clearly beats.

Evidence is counted as a cost: minus the natural logarithm of a probability. Costs add up; lower is likelier.
"""
