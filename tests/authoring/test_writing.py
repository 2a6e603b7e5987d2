from posdep.authoring.writing import as_yaml, lexicon_as_yaml
from posdep.policy.loading import load_policy

from ..policy.small_policies import write


def test_the_default_policy_as_shown_can_be_pasted_into_a_users(pipeline, tmp_path):
    default = pipeline.stages.policy
    rules = [rule.rule for rule in default.rules.values()]
    files = {
        "a.yaml": as_yaml({"rules": rules, "guards": [*default.guards.values()], "tests": default.tests})
    }
    files["lexicons/en/insult.yaml"] = lexicon_as_yaml(default.english["insult"])
    copy = load_policy(write(tmp_path, files))
    assert [rule.rule for rule in copy.rules.values() if not rule.default] == rules
    assert (copy.guards, copy.tests) == (default.guards, default.tests)
    shown, pasted = (
        [t._replace(place=None) for t in p.english["insult"].terms.values()] for p in (default, copy)
    )
    assert shown == pasted
