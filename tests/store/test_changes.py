def test_entries_are_found_by_id_whatever_their_clock_said(store):
    for number in range(30):
        store.changes.log([f"early-{number}"])
    store.changes.publish()
    seen = {change.id for change in store.changes.unseen(set())}
    assert len(seen) == 30
    assert store.changes.unseen(seen) == []

    slow_clock = {"id": "slow", "logged": "2001-01-01T00:00:00Z", "patents": ["late"]}
    store.engine.request("PUT", f"/{store.engine.index('changes')}/_doc/slow", slow_clock, refresh="true")
    assert [change.patents for change in store.changes.unseen(seen)] == [["late"]]
