"""Fits the chances and scores to advice's games: `python -m tests.tools.fit_chances [GAME...]`.

Run it again whenever a game's advice or evidence changes. It takes about half an hour on two cores.
`--scratch FOLDER` keeps the games for another run.
"""

import argparse
import json

import numpy as np

from programs.solver.chance.model import WEIGHTS_FILE, Model
from tests.tools.labelled_games import labelled_games

FIRST_DEAL = 100_001
GAMES_FITTED = {
    **dict.fromkeys(("accordion", "weddings"), 210),
    **dict.fromkeys(("monte-carlo", "pyramid", "russian-patience"), 420),
    **dict.fromkeys(("florentine", "stacker"), 600),
    **dict.fromkeys(("eliminate", "sir-tommy"), 900),
    **dict.fromkeys(("golf", "dimaryp", "great-wall"), 1500),
    "four-kingdoms": 2100,
}
"""How many games each is fitted to. A slow game has fewer."""
RIDGE = 3.0


def logistic(rows, won, penalty):
    """By Newton's method."""
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        chances = 1 / (1 + np.exp(-np.clip(rows @ weights, -30, 30)))
        curvature = (rows.T * (chances * (1 - chances))) @ rows + penalty
        weights -= np.linalg.solve(curvature, rows.T @ (chances - won) + penalty @ weights)
    return weights


def fitted(games):
    rows = np.array([row for _, evidence in games for row in evidence], float)
    won, scores = np.array([(game.won, game.score) for game, evidence in games for _ in evidence], float).T
    # Each figure but the first, which is always 1, is put on one scale, so that the ridge holds all alike.
    means, spreads = np.r_[0, rows.mean(0)[1:]], np.where(rows.std(0) > 0, rows.std(0), 1)
    scaled, penalty = (rows - means) / spreads, np.diag([0.01] + [RIDGE] * (rows.shape[1] - 1))

    def unscaled(weights):
        plain = weights / spreads
        plain[0] -= plain @ means
        return [float(f"{weight:.5g}") for weight in plain]

    for_score = np.linalg.solve(scaled.T @ scaled + penalty, scaled.T @ scores)
    return Model(unscaled(logistic(scaled, won, penalty)), unscaled(for_score), (scores.min(), scores.max()))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(GAMES_FITTED))
    parser.add_argument("--scratch")
    arguments = parser.parse_args()
    for name in arguments.games:
        model = fitted(
            labelled_games(name, range(FIRST_DEAL, FIRST_DEAL + GAMES_FITTED[name]), arguments.scratch)
        )
        models = (json.loads(WEIGHTS_FILE.read_bytes()) if WEIGHTS_FILE.exists() else {}) | {
            name: model._asdict()
        }
        lines = (f"{json.dumps(game)}: {json.dumps(fields)}" for game, fields in sorted(models.items()))
        WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        print(name, flush=True)


if __name__ == "__main__":
    main()
