"""Searches too long for one sitting or one machine, run in numbered shards that can be resumed.

    survey = BoxSurvey(sample=1_000_000, seed=1)
    census = run(survey, checkpoint="boxes.checkpoint")

Workers are processes, so a script that calls `run` needs `if __name__ == "__main__":`.
"""

from letterloom.survey._boxes import BoxSurvey
from letterloom.survey._census import BoxCensus, Holder, Share, SquareCensus
from letterloom.survey._exact import ExactCensus, ExactSurvey
from letterloom.survey._hardest import SEARCHES, HardestBox, HardestSurvey
from letterloom.survey._run import default_checkpoint, run
from letterloom.survey._squares import SHARDS, SquareSurvey
from letterloom.survey._workers import Survey

__all__ = [
    "SEARCHES", "SHARDS", "BoxCensus", "BoxSurvey", "ExactCensus", "ExactSurvey", "HardestBox",
    "HardestSurvey", "Holder", "Share", "SquareCensus", "SquareSurvey", "Survey",
    "default_checkpoint", "run",
]  # fmt: skip
