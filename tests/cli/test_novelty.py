import json
import zipfile

CLAIM = "An electrode comprising: a coating with a thickness of 10 to 50 nm; and a trombone."


def test_the_chart_is_readable(sample_service):
    done = sample_service.run("novelty", "-", "--size", 1, input=CLAIM)
    assert done.returncode == 0, done.stderr
    assert "10 to 50 nm: inside" in done.stdout
    assert "3. a trombone\n     Not disclosed" in done.stdout


def test_json_is_the_routes_answer_with_the_same_options(sample_service):
    done = sample_service.run("novelty", CLAIM, "--json", "--in", "title,claims", "--filter", "country:US", "--size", 2)
    request = {"claim": CLAIM, "in": ["title", "claims"], "filter": "country:US", "size": 2}
    assert json.loads(done.stdout) == sample_service.api.post("/v1/novelty", json=request).json()


def test_clearance_exports_to_the_named_file(sample_service, tmp_path):
    assert sample_service.run("clearance", CLAIM, "--export", tmp_path / "chart.docx").returncode == 0
    assert "word/document.xml" in zipfile.ZipFile(tmp_path / "chart.docx").namelist()
    refused = sample_service.run("clearance", CLAIM, "--export", tmp_path / "chart.pdf")
    assert (refused.returncode, ".xlsx or .docx" in refused.stderr) == (2, True)
