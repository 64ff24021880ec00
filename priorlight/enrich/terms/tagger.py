"""The network that tags each token: word and character embeddings under a few narrow convolutions."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from priorlight.enrich.resources import model_path
from priorlight.enrich.terms.words import Words, before, rows
from priorlight.enrich.tokens import Hashes, Indices, buckets, mix

type Floats = NDArray[np.float32]

MODEL = "terms.safetensors"
AFFIX_BITS = 13
LAYOUTS = 256
DILATIONS = (1, 2)
REACH = sum(DILATIONS)
"""How many tokens the network sees on each side."""
_BLOCK = 2048  # tokens at a time, so that the layers stay in the processor's cache


class Tag(IntEnum):
    """`making coated metallic cord` is OUTSIDE, MODIFIER, MODIFIER, HEAD."""

    OUTSIDE = 0
    MODIFIER = 1
    HEAD = 2


def affixes(words: Words) -> NDArray[np.int16]:
    """For each distinct word, rows of the affix table: its last two letters, last three, and first three."""
    letter = {place: words.letters(place) for place in (-3, -2, -1, 0, 1, 2)}
    ending = mix(letter[-1], letter[-2])
    found = [ending, mix(ending, letter[-3]), mix(mix(mix(letter[0], 1), letter[1]), letter[2])]
    return np.stack([buckets(hashes, AFFIX_BITS) for hashes in found], axis=1).astype(np.int16)


def layouts(words: Words) -> NDArray[np.uint8]:
    """Each token's shape, whether it touches its neighbours, and whether it starts or ends a sentence."""
    touches, starts, ends = (mask.view(np.uint8) for mask in (words.touches_next, words.after_break, words.at_break))
    return words.tokens.shapes | touches << 4 | before(touches) << 5 | ends << 6 | starts << 7


@dataclass(frozen=True, slots=True)
class Tagger:
    vocabulary: Hashes
    words: Floats
    """A row for each word of the vocabulary, then one for all others."""
    affixes: Floats
    layouts: Floats
    kernels: Floats
    """Layer, place in the window, input, output."""
    biases: Floats
    output: Floats

    @classmethod
    def of(cls, weights: dict[str, NDArray[np.generic]]) -> Self:
        tables = {name: table.astype(np.float32) for name, table in weights.items() if name != "vocabulary"}
        return cls(weights["vocabulary"].astype(np.uint64), **tables)

    def tags(self, words: Words) -> Indices:
        """The likeliest `Tag` of each token."""
        distinct = self.words[rows(self.vocabulary, words.distinct)] + self.affixes[affixes(words).T].sum(axis=0)
        word, layout = np.pad(words.distinct_at, REACH), np.pad(layouts(words), REACH)
        tags = np.empty(len(words.tokens), np.intp)
        for start in range(0, len(tags), _BLOCK):
            block = slice(start, start + _BLOCK + 2 * REACH)
            states = distinct.take(word[block], axis=0) + self.layouts.take(layout[block], axis=0)
            states[: max(0, REACH - start)] = states[len(tags) + REACH - start :] = 0
            tags[start : start + _BLOCK] = (self._convolve(states) @ self.output).argmax(axis=1)
        tags[words.is_symbol] = Tag.OUTSIDE
        return tags

    def _convolve(self, states: Floats) -> Floats:
        for (left, middle, right), bias, step in zip(self.kernels, self.biases, DILATIONS, strict=True):
            change = states[step:-step] @ middle
            change += states[: -2 * step] @ left
            change += states[2 * step :] @ right
            change += bias
            np.maximum(change, 0, out=change)
            change += states[step:-step]
            states = change
        return states


@cache
def tagger() -> Tagger:
    return Tagger.of(load_file(model_path(MODEL)))
