"""Gives every passage of a description its section: by the headings, and by a model where they are missing."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from priorlight.enrich.linear import LinearModel
from priorlight.enrich.resources import data_files, fingerprint, model_path
from priorlight.enrich.sections.features import passage_features
from priorlight.enrich.sections.headings import HEADINGS, Heading, find_headings
from priorlight.enrich.sections.sequence import best_sections
from priorlight.enrich.text import Text
from priorlight.enrich.wordtable import GLOSSARY
from priorlight.patent import Passage

MODEL = "sections.safetensors"


@cache
def _model() -> LinearModel:
    return LinearModel.load(model_path(MODEL))


def paragraphs(description: Sequence[Passage], headings: Mapping[int, Heading]) -> list[int]:
    """The numbers of the passages that are more than a heading."""
    return [
        number
        for number, passage in enumerate(description)
        if (headings[number].run_in if number in headings else passage.kind != "heading")
    ]


def label(text: Text, model: LinearModel) -> None:
    description = text.patent.description
    headings = find_headings(description)
    numbers = paragraphs(description, headings)
    sections = []
    if numbers:
        openings = {bisect_left(numbers, n): heading for n, heading in headings.items() if n <= numbers[-1]}
        scores = model.scores(passage_features(text, np.array(numbers))) - model.tables["priors"]
        sections = best_sections(scores, model.tables, openings)
    known = {number: heading.section for number, heading in headings.items()} | dict(
        zip(numbers, sections, strict=True)
    )
    # A sub-heading belongs with what follows it.
    section = known[max(known)] if known else "detailed_description"
    for number in reversed(range(len(description))):
        description[number].section = section = known.get(number, section)


def apply(texts: Sequence[Text]) -> None:
    for text in texts:
        label(text, _model())


@cache
def version() -> str:
    return fingerprint(2, model_path(MODEL), *data_files(HEADINGS), *data_files(GLOSSARY))
