import pytest

from priorlight.enrich.tokens import hash_words
from priorlight.enrich.wordtable import WordTable, named_lists
from priorlight.errors import InputError


def test_listed_words_are_found_in_any_case():
    places, values = WordTable({"größe": "size", "welle": "shaft"}).find(hash_words(["Die", "WELLE", "hat", "Größe"]))
    assert (places.tolist(), values.tolist()) == ([1, 3], hash_words(["shaft", "size"]).tolist())


def test_an_entry_of_two_words_is_refused():
    with pytest.raises(InputError, match='"time-consuming"'):
        WordTable({"slow": "bad", "time-consuming": "bad"})


@pytest.mark.parametrize(("line", "cause"), [("no colon", "write the line as"), ("nmae: a", 'unknown name "nmae"')])
def test_a_fault_in_a_users_list_names_its_line(line, cause, monkeypatch, tmp_path):
    (tmp_path / "glossary.txt").write_text(f"# comment\n{line}\n")
    monkeypatch.setattr("priorlight.enrich.resources.DATA", tmp_path)
    with pytest.raises(InputError, match=f"line 2: {cause}"):
        list(named_lists("glossary.txt", ["name"]))
