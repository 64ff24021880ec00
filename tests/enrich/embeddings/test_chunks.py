from hypothesis import given, settings
from hypothesis import strategies as st

from priorlight.enrich.embeddings.chunks import CHUNK_CHARACTERS, chunks
from priorlight.patent import Passage, Patent

paragraphs = st.lists(st.integers(1, 2 * CHUNK_CHARACTERS).map(lambda length: Passage("x" * length)), max_size=12)


@settings(derandomize=True, max_examples=50)
@given(paragraphs, paragraphs, paragraphs)
def test_every_passage_is_in_exactly_one_chunk(abstract, claims, description):
    patent = Patent("a", "A title", abstract=abstract, claims=claims, description=description)
    covered = [number for first, end in chunks(patent) for number in range(first, end)]
    assert covered == list(range(len(patent.passages())))


def test_each_live_claim_is_a_chunk_and_cancelled_ones_are_left_out():
    claims = [Passage("1-14. (canceled)"), Passage("15. A pump."), Passage("16. The pump of claim 15, being red.")]
    patent = Patent("a", "Pump", abstract=[Passage("A pump.")], claims=claims, description=[Passage("It pumps.")] * 2)
    assert chunks(patent) == [(0, 2), (3, 4), (4, 5), (5, 7)]


def test_a_heading_never_ends_a_chunk():
    description = [Passage("x" * (CHUNK_CHARACTERS - 1)), Passage("EXAMPLES", kind="heading"), *[Passage("One.")] * 2]
    assert chunks(Patent("a", description=description)) == [(0, 3), (3, 4)]
