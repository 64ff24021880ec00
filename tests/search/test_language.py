"""Each row names the texts that a query finds, among those of its table."""

from datetime import date

import pytest

from priorlight.errors import InputError, TooLargeError
from priorlight.patent import Argument, IpcPrediction, Keyword, Passage, Patent, Prediction
from priorlight.query.tree import Options, SavedSet
from priorlight.search import prepare as preparing
from priorlight.search.boolean import Page, search
from priorlight.search.prepare import prepare
from priorlight.settings import settings
from priorlight.store import vocabulary

# A query, then texts that it must find, then texts that it must not.
WORDS = [
    ("battery", ["A BATTERY pack", "two batteries"], ["battering"]),
    ("analyses", ["an analysis", "we analyze it"], []),
    ("gas", ["inert gases"], ["doped with Ga"]),
    ('"battery"', ["one Battery"], ["no batteries"]),
    ('"fuel cell"', ["a Fuel Cell", "fuel-cell car"], ["fuel cells", "cell fuel", "fuel in a cell", "fuel\ncell"]),
    ("“fuel\u00a0cell”", ["the fuel cell"], []),
    ('"fuel cell*"', ["stacked fuel cells"], ["fuel rod cells"]),
    ('"sigma chem co"', ["from Sigmas or Sigma Chem. Co. Ltd"], []),
    ('"cooled slowly"', ["It was cooled. Slowly it set."], ["cooled very slowly"]),
    ("electroly*", ["electrolyte", "Electrolysis"], ["electrode"]),
    ("wom?n", ["woman", "women"], ["womn"]),
    ("*amine", ["diamine", "amine"], ["amines"]),
    ("seal$3", ["seal", "sealing"], ["sealants"]),
    ("seal$", ["sealants"], []),
    ("polymer~1", ["polvmer", "polymers"], ["polvrner"]),
    ("case(CAN)", ["a CAN bus"], ["it can", "Can it"]),
    ("case(can)", ["a tin can"], ["the CAN bus", "Can we"]),
    ("case(NaC*)", ["NaCl"], ["nacelle"]),
    ("colour", ["color", "colours"], []),
    ("sulfurization", ["sulphurisation"], []),
    ('"colour"', ["colour"], ["a color"]),
    ("non-volatile", ["non-volatile", "nonvolatile", "non volatile"], ["volatile"]),
    ("nonvolatile", ["non-volatile", "nonvolatile", "non volatile"], []),
    ("cross-link* ADJ gel", ["cross-linked gel", "crosslinking gel", "cross linked gel"], ["cross-linked dry gel"]),
    ("crosslink* NEAR gel", ["gel, cross-linked", "cross linked gel"], []),
    ("anode", ["anodes"], ["a node"]),
    ("Li-ion", ["Li-ion cell", "Li ion cell"], []),
    ("Al2O3", ["Al₂O₃", "Al2O3", "Al 2 O 3"], ["Al2O"]),
    ("Al.sub.2O.sub.3", ["of Al2O3"], []),
    ("Ca(OH)2", ["Ca(OH)₂"], ["Ca and OH, 2"]),
    ("(meth)acrylate", ["a (meth)acrylate", "methacrylate"], []),
    ("Nd:YAG", ["an Nd:YAG laser"], []),
    ("802.11", ["IEEE 802.11"], ["802.11ac", "802 11"]),
    ("802.11*", ["802.11ac"], []),
    ("C1-C6", ["C₁–C₆ alkyl"], []),
    ("IL6", ["IL-6", "IL6"], ["IL-60"]),
    ("5G", ["a 5G network"], ["5 g of salt"]),
    ("L2 cache", ["the L2 cache"], []),
    ("near-field", ["near field", "nearfield"], []),
    ("Wärmetauscher", ["WÄRMETAUSCHER", "Waermetauscher", "Wa\u0308rmetauscher"], []),
    ("strasse filter oeuvre", ["Straße ﬁlter œuvre"], []),
    ("electricite", ["l’électricité"], []),
    ("membrane", ["mem\u00adbrane"], []),
    ("电池", ["锂离子电池组"], ["电机池"]),
    ("リチウム 전지", ["リチウムイオン 이차전지를"], []),
    ("*tttgac*", ["a" * 40_000 + "tttgacg"], []),
    ("*_s*", ["user's"], ["_p|_"]),
]
OPERATORS = [
    ("ant bee", ["bee and ant"], ["ant"]),
    ("ant or bee", ["ant", "bee"], ["cow"]),
    ("ant AND NOT bee", ["ant"], ["ant bee"]),
    ("ant XOR bee", ["ant", "bee"], ["ant bee"]),
    ("ant OR bee AND cow", ["ant", "bee cow"], ["bee"]),
    ("ant ADJ2 bee", ["ant bee", "ant cow bee"], ["bee ant", "ant cow cow bee", "Red ant. Bee stings."]),
    ("ant NEAR2 bee", ["bee cow ant"], ["bee cow cow ant"]),
    ("ant NEAR ant", ["ant ant"], ["ant"]),
    ("ant WITH bee", ["bee cow cow cow ant"], ["Red ant. Bee stings."]),
    ("ant WITH ant", ["ant cow ant"], ["ant"]),
    ("ant WITH2 bee", ["Red ant. Bee stings."], ["Red ant. Cows moo. Bee stings."]),
    ("ant SAME bee", ["Red ant. Cows moo. Bee stings."], ["ant\nbee"]),
    ("ant SAME3 bee", ["ant\ncow\nbee"], ["ant\ncow\ncow\nbee"]),
    ("ant NOT WITH bee", ["Red ant bee. Ant hill."], ["ant bee"]),
    ("ant NOT SAME bee", ["ant\nbee"], ["Red ant. Bee stings."]),
    ("ant NOT ADJ bee", ["bee ant", "ant bee ant"], ["ant bee"]),
    ("ant NOT NEAR2 bee", ["ant cow cow bee"], ["ant ant bee"]),
    ('(ant OR be*) NEAR3 "cow dog"', ["beetle and a cow dog"], ["ant dog cow"]),
    ("(ant ADJ3 bee) ADJ cow", ["ant bee bee cow"], ["ant bee dog bee dog cow"]),
    ("(ant NEAR5 bee) NEAR cow", ["ant dog cow dog bee"], ["ant bee dog cow"]),
    ("surface ADJ substrate", ["surface substrate"], ["surface of the substrate"]),
]
PPUBS = [
    ("surface adj substrate", ["surface of the substrate"], ["surface of said substrate"]),
    ("(ant adj bee) near2 cow", ["cow dog and the ant of a bee"], ["cow dog dog ant bee"]),
    ("ant bee", ["ant", "bee"], ["cow"]),
    ("ant bee and cow", ["ant", "bee cow"], ["bee"]),
    ("ant not with bee", ["ant"], ["ant bee"]),
]
RANGES = [
    ("150K–200K", ["at -100 °C", "180 to 300 K", "below 100 °C"], ["150 kg", "100 K here and 250 K there"]),
    ("closed(150-200 K)", ["at -100 °C"], ["below 100 °C"]),
    ("[150 K TO 200 K]", ["at 200 K"], ["at 200.001 K"]),
    ("100-200 nm", ["0.1 µm", "0.2 µm"], ["more than 200 nm"]),
    ("<100 nm", ["99.999 nm"], ["100 nm", "0.1 µm"]),
    (">=5 MPa", ["50 bar"], ["less than 5 MPa"]),
    ("=37 °C", ["98.6 °F", "30-40 °C"], ["raised by 37 °C"]),
    ("5 mm", ["0.5 cm", "2-8 mm"], ["5 m"]),
    ('"5 mm"', ["5 mm"], ["0.5 cm", "0.5 mm"]),
    ("5 mm ±10%", ["5.5 mm"], ["5.6 mm"]),
    ("12-15 mm", ["12 mm"], ["a plate of 10x20 mm"]),
    ("-5 to -1 V", ["at −3 V"], ["at 3 V", "at -0.5 V"]),
    ("pH 6-8", ["a pH of 6.5 to 7.5"], ["a pH of 9"]),
    ("5-10 wt%", ["7% by weight", "7%"], ["7 vol%", "7 mol%"]),
    ("5-10%", ["7% by weight", "7 vol%"], []),
    ("within(150K–200K)", ["160 to 200 K"], ["180 to 300 K"]),
    ("within(0-0.3%)", ["up to 0.25%"], ["up to 0.35%"]),
    ("covers(170K–180K)", ["150 to 180 K"], ["175 to 300 K"]),
    ("1 mm OR 3 mm", ["3 mm"], ["2 mm"]),
    ("anneal* NEAR3 500-600 °C", ["annealed at 550 °C"], ["annealed and then left at 550 °C"]),
    ("500-600 °C ADJ2 1-2 h", ["from 500 °C to 550 °C for 90 min"], ["90 min at 550 °C"]),
    ("pH WITH pH 6-8", ["at pH 7"], []),
    ("500-600 °C SAME 1-2 h", ["Heat to 550 °C. Hold for 90 min."], ["550 °C\n90 min"]),
    ("of(thickness, 10-50 nm)", ["a thickness of 20 nm"], ["a thickness of 5 nm and a width of 20 nm"]),
    ("of(Mg, 0.2-0.3 wt%) SAME of(Si, within(6-9%))", ["7% silicon, 0.25% Mg"], ["7% Si, 0.25% Mn, 0.5% Mg"]),
    ("105-120 nm", [], ["about 100 nm"]),
    ("20-22 °C", [], ["at room temperature"]),
]
APPROXIMATE = [
    ("105-120 nm", ["about 100 nm"], ["100 nm", "about 90 nm"]),
    ("within(100-120 nm)", ["about 100 nm"], []),
    ("stirred NEAR2 20-22 °C", ["stirred at room temperature"], []),
]
TABLES = [(WORDS + OPERATORS + RANGES, Options()), (PPUBS, Options("ppubs")), (APPROXIMATE, Options(approximate=True))]
ROWS = [pytest.param(*row, options, id=f"{n} {row[0]}") for n, (rows, options) in enumerate(TABLES) for row in rows]
TEXTS = list(dict.fromkeys(text for rows, _ in TABLES for _, yes, no in rows for text in yes + no))


@pytest.fixture(scope="module")
def texts(make_store):
    patents = [Patent(f"text-{n}", description=[*map(Passage, text.split("\n"))]) for n, text in enumerate(TEXTS)]
    return make_store(patents, ["quantities"])


def ask(store, query, options=None, sets=None):
    return search(store, prepare(store, query, options, sets), Page(size=1000))


def found_texts(store, query, options=None, sets=None):
    hits = ask(store, query, options, sets).hits
    assert all(hit.evidence for hit in hits)
    return {TEXTS[int(hit.id.removeprefix("text-"))] for hit in hits}


@pytest.mark.parametrize(("query", "yes", "no", "options"), ROWS)
def test_a_query_finds_its_texts_and_no_others(texts, query, yes, no, options):
    assert found_texts(texts, query, options) & {*yes, *no} == set(yes)


@pytest.mark.parametrize(
    ("query", "warning", "given"),
    [
        ('"fuel cell"', '"fuel cells"', True),
        ('"cooled slowly"', "plural", False),
        ('ant NOT "battery"', "plural", False),
        ("antenna near field", "The operator is NEAR", True),
        ("ant NEAR 3 bee", "write NEAR3", True),
        ("ant WITH 3 mm", "distance", False),
        ("10-20", "no unit", True),
        ("C++", 'searched as "c"', True),
        ("US7654321B2", "write id:", True),
        ("150-200 K", "open-ended", True),
        ("closed(150-200 K)", "open-ended", False),
        ("ipc:H01M10/052", "ipc:[H01M10/052 TO H01M10]", True),
        ("ipc:H01M10", "subgroups", False),
    ],
)
def test_warnings(texts, query, warning, given):
    assert any(warning in one for one in ask(texts, query).warnings) == given


def test_parsed_shows_the_guessed_forms_that_the_index_has(texts):
    assert ask(texts, "nonvolatile").parsed == '"nonvolatile" OR "nonvolatiles" OR "non volatile"'


def test_hits_that_need_an_open_end_are_counted_and_ranked_last(texts):
    every, strict = ask(texts, "150K–200K"), ask(texts, "closed(150K–200K)")
    assert every.open_ended == every.total - strict.total > 0
    assert {hit.id for hit in every.hits[: strict.total]} == {hit.id for hit in strict.hits}


def test_synonyms_apply_from_the_next_search_on(texts):
    file = settings().home / "data" / "synonyms.txt"
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        file.write_text("accumulator, battery\ninsect => ant, bee\n")
        assert "two batteries" in found_texts(texts, "accumulators")
        assert "bee cow" in found_texts(texts, "insect ADJ cow")
        assert "bee" not in found_texts(texts, "ant") | found_texts(texts, '"insect"')
        file.write_text("accumulator, battery\nalone\n")
        with pytest.raises(InputError, match=r"synonyms\.txt, line 2"):
            ask(texts, "ant")
    finally:
        file.unlink()


def test_sets_keep_their_dialect_and_nest_in_proximity(texts):
    sets = {1: SavedSet("ant bee", "ppubs"), 2: SavedSet("#1 ADJ cow")}.get
    assert found_texts(texts, "#2", sets=sets) == found_texts(texts, "(ant OR bee) ADJ cow") != set()
    assert found_texts(texts, "L2 not dog", Options("ppubs"), sets) == found_texts(texts, "#2 NOT dog", sets=sets)


def test_every_expansion_counts_or_the_query_is_refused(make_store, monkeypatch):
    store = make_store([Patent(f"doc-{n}", f"electro{n}x cell") for n in range(300)], [])
    assert search(store, prepare(store, "electro* NEAR3 cell"), Page(size=0)).total == 300
    monkeypatch.setattr(vocabulary, "MOST_EXPANSIONS", 299)
    with pytest.raises(TooLargeError, match=r'"electro\*" stands for too many words') as caught:
        prepare(store, "cell NEAR3 electro*")
    assert caught.value.position == 11
    assert search(store, prepare(store, "electro*"), Page(size=0)).total == 300


def test_a_query_that_needs_too_many_documents_read_is_refused(texts, monkeypatch):
    monkeypatch.setattr(preparing, "MOST_READ", 0)
    with pytest.raises(TooLargeError, match="documents read"):
        prepare(texts, "(ant ADJ3 bee) ADJ cow")


def test_a_query_that_multiplies_out_too_far_is_refused(texts):
    with pytest.raises(TooLargeError, match="Written out"):
        prepare(texts, " NEAR2 ".join(["ant"] * 20))


GRANT, APPLICATION, DESIGN, NOTE = "US7654321B2", "US20230001234A1", "USD912345S", "report-7"


@pytest.fixture(scope="module")
def records(make_store):
    problem = Passage(
        "Old rotors crack. They are cheap.", section="background", arguments=[Argument(0, 17, "problem", 1)]
    )
    grant = Patent(GRANT, "Rotor", date(2022, 12, 31), date(2019, 3, 1), date(2018, 3, 2), application="US16/000001")
    grant.claims = [Passage("1. A blade 2 mm thick."), Passage("2. The blade of claim 1, with a spar.")]
    grant.abstract, grant.description = [Passage("A hub.")], [problem, Passage("A mast.", section="examples")]
    grant.ipc, grant.cpc, grant.applicants = ["H01M10/052"], ["Y02E60/10"], ["Müller Wind GmbH", "3M Company"]
    grant.inventors, grant.keywords = ["Doe, Jane", "Roe, Ray"], [Keyword("rotor blade", 1)]
    application = Patent(APPLICATION, "Mast", date(2023, 1, 5), ipc=["H01M10/0587"], related=["US16/000001"])
    application.cites, application.ipc_predicted = ["US7654321"], IpcPrediction([], [Prediction("F03D1", 1)])
    others = [Patent(DESIGN, "Spar", date(2020, 1, 1), ipc=["H01M1/00", "H01M10/06"]), Patent(NOTE, "Hub")]
    return make_store([grant, application, *others], ["quantities"])


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("*", {GRANT, APPLICATION, DESIGN, NOTE}),
        ("title:hub", {NOTE}),
        ("title,abstract:hub", {NOTE, GRANT}),
        ("hub.ti,ab,clm.", {NOTE, GRANT}),
        ("(hub OR mast)[ti]", {NOTE, APPLICATION}),
        ("claims:(blade WITH 1-5 mm)", {GRANT}),
        ("1-5 mm.clm.", {GRANT}),
        ("claims:spar NOT independent_claims:spar", {GRANT}),
        ("independent_claims:blade", {GRANT}),
        ("examples:mast", {GRANT}),
        ("background:mast", set()),
        ("mast.detd. AND crack.bsum.", {GRANT}),
        ("problem:crack NOT problem:cheap", {GRANT}),
        ('keyword:"rotor blade"', {GRANT}),
        ("assignee:muller applicant:3M", {GRANT}),
        ("(jane NEAR doe).in.", {GRANT}),
        ("inventor:(jane SAME roe)", set()),
        ("ipc:H", {GRANT, APPLICATION, DESIGN}),
        ("ipc:H01M10/052", {GRANT}),
        ('ipc:"h01m 10/052"', {GRANT}),
        ("ipc:H01M 10/052", {GRANT}),
        ("ipc:H01M10/05", set()),
        ("ipc:H01M1", {DESIGN}),
        ("ipc:H01M10/05*", {GRANT, APPLICATION}),
        ("ipc:[H01M10/05 TO H01M10/0587]", {GRANT, APPLICATION}),
        ("ipc:[H01M10/0587 TO H01M10]", {APPLICATION, DESIGN}),
        ("H01M10/053-06.ipc.", {APPLICATION, DESIGN}),
        ("Y02E60/$.cpc.", {GRANT}),
        ("ipc_predicted:F03D", {APPLICATION}),
        ("published:[2020 TO 2022]", {GRANT, DESIGN}),
        ("published:[2020 TO 2022-06]", {DESIGN}),
        ("published:>2022", {APPLICATION}),
        ("@pd>=20200101<=20201231", {DESIGN}),
        ('@py = "2023"', {APPLICATION}),
        ("@ad<20190302 priority:2018-03", {GRANT}),
        ("country:us kind:(B? A1)", {GRANT, APPLICATION}),
        ('id:"US 2023/0001234 A1"', {APPLICATION}),
        ("id:US2023001234", {APPLICATION}),
        ('id:"US 7,654,321"', {GRANT}),
        ("id:US 7,654,321 B2 rotor", {GRANT}),
        ("id:US7654321B1", set()),
        ("id:USD912345", {DESIGN}),
        ("id:report-7", {NOTE}),
        ("id:US2023*", {APPLICATION}),
        ('("7654321"|D912345).pn.', {GRANT, DESIGN}),
        ("id:(US 7,654,321 B2, US 2023/0001234 A1; report-7\nUS D912,345)", {GRANT, APPLICATION, DESIGN, NOTE}),
        ("application:16/000,001", {GRANT}),
        ("cites:US7654321B2", {APPLICATION}),
        ("cited_by:US20230001234", {GRANT}),
        ("family:US7654321", {GRANT, APPLICATION}),
    ],
)
def test_fields(records, query, wanted):
    hits = ask(records, query).hits
    assert {hit.id for hit in hits} == wanted
    assert query == "*" or all(hit.evidence for hit in hits)


def test_a_list_of_5000_numbers_reports_those_not_found(records):
    absent = [f"EP {1_000_000 + number} A1" for number in range(4999)]
    results = ask(records, f"id:({'\n'.join([*absent, 'US 7,654,321'])})")
    assert ([hit.id for hit in results.hits], results.not_found) == ([GRANT], absent)
    assert "EP 1000000 A1" in results.warnings[0]
