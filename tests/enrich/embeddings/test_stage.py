import numpy as np

from priorlight.enrich.embeddings.chunks import chunk_text
from priorlight.enrich.embeddings.encoder import current_encoder
from priorlight.enrich.embeddings.vectors import as_matrix
from priorlight.enrich.pipeline import enrich
from priorlight.patent import Passage, Patent


def test_stored_vectors_are_those_of_each_documents_own_chunks():
    pump = Patent("pump", "Gear pump", claims=[Passage("1. A pump with two gears.")], description=[Passage("Oil.")])
    empty, vaccine = Patent("empty"), Patent("vaccine", abstract=[Passage("A vaccine against influenza.")])
    enrich([pump, empty, vaccine], ["embeddings"])
    encoder = current_encoder()
    assert as_matrix(empty.embeddings).shape == (0, encoder.dimensions)
    for patent, count in ((pump, 3), (vaccine, 1)):
        exact = encoder.encode([chunk_text(patent.passages(), span) for span in patent.embeddings.chunks])
        assert np.allclose(np.vecdot(as_matrix(patent.embeddings), exact), [1] * count, atol=1e-3)
        assert patent.embeddings.encoder == encoder.name


def test_text_with_no_known_word_gets_zeros():
    patent = Patent("numbers", description=[Passage("12 34 56")])
    enrich([patent], ["embeddings"])
    assert as_matrix(patent.embeddings).tolist() == [[0] * current_encoder().dimensions]
