"""The search that Klondike, Vegas and Canfield share. It works on sets of cards, not on piles.

Read the modules in this order. Each names its own shortcuts.

    runs            The Tableau as sets of cards, with a worked example of the bits.
    foundations     Which cards can go home, and which are safe there.
    stock           Which cards turning the Hand can show.
    moves           The states, and the steps between them.
    search          The search over those steps.
    orders          Which states it tries first.
    placements      The way back from steps to keys.
    open_hand       An easier Klondike, which proves many losses at once.
    harmless_moves  An easier Vegas or Canfield, which needs no search.
    easier_game     Any of the three games, with only some of its limits.
    deadlock        The hunt for the few limits that make a deal hard, which proves most hard losses.
    lookahead       The advice that the three games share.

Its words:

    home          On a Foundation.
    stock         The Hand and its waste pile together.
    twins         The two cards of one rank and colour, such as 2♦ and 2♥.
    built         Lying on a face-up card of the Tableau.
    host          A card that another can be built on.
    bare          Face up on the Tableau, with nothing built on it.
    locked        Lying on a face-down card, or in Canfield's Talon.
    hidden        Face down on the Tableau, or in the Talon.
    bottom        The lowest card of a Tableau pile, whichever way up it lies.
    draw          To play a locked card, or a card of the stock.
    rearrange     To make any other move: to send a card home, or to move a whole pile to make a space.
    placements    A list of cards, each with the kind of place that it goes to.
"""
