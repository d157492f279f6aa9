"""What an import has added, in words."""

from collections.abc import Iterable

from programs.files.backup.restoring import Restored
from programs.files.scores.score_file import Merged
from programs.files.store.folder import original_of
from programs.games.menus import GAMES
from programs.play.wording import counted, listed

_MOST_NAMED = 3


def about_scores(done: Merged, shown: int) -> list[str]:
    """Sum up an import, and name each entry that came or went.

    If every entry that the player was `shown` came in, those are not named again.
    """
    added = sum(len(merger.added) for merger in done.mergers.values())
    pushed_out = sum(len(merger.pushed_out) for merger in done.mergers.values())
    if not added:
        return ["Nothing was added: the file has no new entry that makes a table."]
    effect = f", which pushed out {pushed_out}" if pushed_out else ""
    lines = [f"Added {counted(added, 'entry', 'entries')}{effect}."]
    lines += [f"The old tables are kept as {done.kept_as}."] if done.kept_as else []
    for game, merger in done.mergers.items():
        for verb, entries in (
            ("added", merger.added if added != shown else ()),
            ("pushed out", merger.pushed_out),
        ):
            lines += [
                f"{GAMES[game].title}: {verb} {e.name or '(no name)'}, score {e.score}" for e in entries
            ]
    return lines


def about_restoring(program: str, done: Restored) -> list[str]:
    counts = {
        ("game played", "games played"): done.journal.games,
        ("better ending", ""): done.journal.better_endings,
        ("unfinished game", ""): done.unfinished,
        ("result that waits for a name", "results that wait for a name"): done.waiting,
        ("best score", ""): done.entries,
        ("deal that has had help", "deals that have had help"): done.journal.help,
    }
    things = [counted(count, *nouns) for nouns, count in counts.items() if count]
    if done.journal.old_totals:
        things.append("the totals of version 1.0")
    if done.took_settings:
        things.append("its settings")
    lines = [f"Added to {program}: {', '.join(things)}."] if things else []
    if (reset := done.journal.reset) > 0:
        lines.append(f"A reset keeps {counted(reset, 'more game')} out of {program}'s statistics.")
        lines.append("Undo reset, in the statistics, takes the last reset back.")
    elif reset:
        lines.append(f"A reset was undone there, which brings {counted(-reset, 'game')} back.")
    if replayed := done.journal.replayed:
        lines.append(f"It has earlier games of the same deals, so your replays go up by {replayed}.")
    if done.voided:
        lines.append(f"Took out {counted(done.voided, 'best score')} whose game has a better ending.")
    return lines + [f"The old tables are kept as {name}." for name in done.kept_as]


def about_other_files(names: Iterable[str]) -> list[str]:
    """Say what a backup has left out on purpose."""
    names = list(names)
    kept, own = (
        [name for name in names if original_of(name)],
        [name for name in names if not original_of(name)],
    )
    things = own[:_MOST_NAMED]
    if len(own) > _MOST_NAMED:
        things.append(counted(len(own) - _MOST_NAMED, "other file"))
    if kept:
        things.append(f"the {counted(len(kept), 'kept copy', 'kept copies')} that UNDELETE lists")
    return [f"It holds your records only, so it leaves out {listed(things)}"] if things else []
