"""How well `box rate` agrees with the par of real puzzles: fitted on half, reported on the rest.

python benchmarks/par.py PUZZLES.jsonl    (needs NumPy; one NYT puzzle a line)
"""

import json
import sys
from pathlib import Path

import numpy as np

from letterloom import box
from letterloom.box._play.rating import features

CLASSIC = box.Shape.parse("4x3")

if __name__ == "__main__":
    puzzles = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
    puzzles.sort(key=lambda puzzle: puzzle["printDate"])
    ratings = [box.rate("-".join(puzzle["sides"])) for puzzle in puzzles]
    pars = np.array([puzzle["par"] for puzzle in puzzles])
    terms = np.array(
        [features(r.familiar_words, r.short_solutions, len(r.awkward), CLASSIC) for r in ratings]
    )
    half = len(puzzles) // 2
    weights = np.linalg.lstsq(terms[:half], pars[:half], rcond=None)[0]
    print("weights fitted on the earlier half:", weights.round(3))
    print("thirds of its scores:", np.quantile(terms[:half] @ weights, [1 / 3, 2 / 3]).round(2))
    held, truth = ratings[half:], pars[half:]
    scores, usual = np.array([r.score for r in held]), np.bincount(pars[:half]).argmax()
    print(f"the grade as shipped, on the later {len(held)}:")
    print(f"  correlation {np.corrcoef(scores, truth)[0, 1]:.2f}")
    print(f"  exact par {np.mean([r.par for r in held] == truth):.0%}", end="; ")
    print(f"always guessing {usual} gets {np.mean(truth == usual):.0%}")
    for grade in box.DIFFICULTIES:
        own = truth[[r.difficulty == grade for r in held]]
        print(f"  {grade}: {len(own)} puzzles, mean par {own.mean():.2f}")
