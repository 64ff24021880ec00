import copy
import json

from priorlight.enrich.pipeline import enrich
from priorlight.enrich.quantities import properties
from priorlight.patent import Passage, Patent, Quantity
from priorlight.store import document
from priorlight.store.indices import templates
from priorlight.store.patents import Origin


def test_a_stored_record_comes_back_whole(make_store, samples):
    odd = Patent("odd", description=[Passage('a\n\x1e"\\ \U0001f50b', kind="table"), Passage("")])
    patents = [*copy.deepcopy(samples[:3]), odd, Patent("bare", "Title")]
    enrich(patents)
    store = make_store()
    assert not any(store.patents.write([(patent, Origin()) for patent in patents]))
    store.changes.publish()
    for patent in patents:
        stored = store.patents.get(patent.id)
        stored.embeddings = store.patents.embeddings([patent.id])[patent.id]
        assert stored == patent
    assert any(passage.terms for passage in patents[0].passages())


def test_the_template_has_a_range_field_for_each_property():
    mapped = json.loads(templates()["patents"].path.read_text())["mappings"]["properties"]["quantities"]["properties"]
    assert {f"quantities.{name}" for name in mapped} == {document.range_field(one.unit) for one in properties()} - {
        None
    }


def test_range_fields_answer_the_engines_own_range_query(make_store):
    texts = {"point": "at 100 nm", "under": "less than 100 nm", "span": "50-150 nm"}
    store = make_store([Patent(name, text) for name, text in texts.items()], ["quantities"])
    assert set(store.patents.ids({"range": {"quantities.length": {"gte": 1e-7}}})) == {"point", "span"}


def test_values_that_share_a_word_get_a_position_each():
    values = [Quantity(0, 2, "meter", number, number) for number in (1, 2, 3)]
    stream = document.encode(Patent("a", titles=[Passage("5m", quantities=values)]))["tokens"]["title"]
    assert [position.count("|_l") > 0 for position in stream.split()] == [False, True, True, True, False]
