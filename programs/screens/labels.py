"""The label of a command says both what is shown and which key it stands for.

&Hand          Hand, with its H highlighted
<Enter>        the Enter key
Extras<Tab>    a button called Extras, for the Tab key
"""

from collections.abc import Sequence

from programs.screens.mode import BUTTON_WIDTH

_ON_BUTTONS = {"<Left>": "◄", "<Right>": "►", "<PageUp>": "▲", "<PageDown>": "▼"}
_ON_BUTTONS |= {"<Enter>": "OK", "<Esc>": "Cancel"}


def unmarked(label: str) -> str:
    """Return a label without the & before each highlighted letter."""
    return label.replace("&", "")


def key_of(label: str) -> str:
    """Return the key that a label stands for. "&# of pile" and "&A-&P pile" stand for none."""
    if "<" in label and "&" not in label:
        return label.partition("<")[2].rstrip(">")
    key = label.partition("&")[2][:1].upper()
    return key if label.count("&") == 1 and key != "#" else ""


def in_a_line(label: str) -> str:
    """Return a button's label as a command line has it, with its key first."""
    name, _, key = label.rstrip(">").partition("<")
    return f"{''.join('&' + letter for letter in key)} {name}" if name and key else label


def caption_of(label: str) -> str:
    """Return what a button says."""
    return label if "&" in label else _ON_BUTTONS.get(label) or label.partition("<")[0]


def button_width(label: str) -> int:
    return max(BUTTON_WIDTH, len(unmarked(caption_of(label))) + 2)


def rows_of_buttons(labels: Sequence[str], width: int, gap: int = 0) -> list[list[str]]:
    rows: list[list[str]] = []
    for label in labels:
        if rows and sum(button_width(other) + gap for other in rows[-1]) + button_width(label) <= width:
            rows[-1].append(label)
        else:
            rows.append([label])
    return rows
