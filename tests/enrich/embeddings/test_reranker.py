import numpy as np

from priorlight.enrich.embeddings.encoder import static_encoder
from priorlight.enrich.embeddings.reranker import Reranker, current_reranker

CLAIM = "A bicycle whose saddle can be lowered while riding by a lever on the handlebar."
PASSAGES = [
    "The oven door has a lever that locks it during cleaning.",
    "The cyclist presses a remote control, and the seat post drops under his weight.",
    "The resin is cured while it is lowered into the mould.",
]


class Counted:
    def __init__(self):
        self.texts = []

    def encode(self, texts):
        self.texts += texts
        return static_encoder().encode(texts)


def test_the_default_model_prefers_a_paraphrase_to_shared_words_from_another_field():
    assert current_reranker().score(CLAIM, PASSAGES).argmax() == 1


def test_only_the_least_recently_used_texts_are_encoded_again():
    reranker = Reranker(encoder := Counted(), capacity=3)
    first = reranker.score(CLAIM, PASSAGES)
    encoder.texts.clear()
    assert np.array_equal(reranker.score(CLAIM, PASSAGES), first)
    assert encoder.texts == [CLAIM]
