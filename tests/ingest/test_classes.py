import pytest

from priorlight.ingest.classes import class_symbol, office_symbols


@pytest.mark.parametrize("written", ["h01m 10/052", "H01M010/052", "H01M0010052000", "H01M 10/052 (2010.01)"])
def test_a_symbol_has_one_spelling(written):
    assert class_symbol(written) == "H01M10/052"


@pytest.mark.parametrize(("written", "symbol"), [("h", "H"), ("H01M", "H01M"), ("H01M 10", "H01M10"), ("cell", None)])
def test_higher_levels_are_symbols_too(written, symbol):
    assert class_symbol(written) == symbol


def test_fixed_columns_are_read_and_design_classes_left_out():
    assert office_symbols(["G06F  728", "C07C10300", "0601"]) == ["G06F7/28", "C07C103/00"]
