"""A request that a release's studio answered still gets an answer, with all the same keys."""

from tools.releases.record.studio import make_requests
from tools.releases.record.supersets import lost


def test_every_route_answers_as_it_did(recorded):
    record = recorded("studio")
    answered, keys = make_requests(record["requests"])
    pairs = zip(record["requests"], answered, strict=True)
    faults = [fault for old, new in pairs for fault in lost(old, new, old["about"])]
    faults += keys.lost(record["keys"])
    assert not faults, "\n".join(faults)
