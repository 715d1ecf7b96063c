import pytest

from rules.core.datafiles import read_data
from rules.core.keys import slug
from rules.core.model import Frozen
from rules.core.phrases import phrase
from rules.core.schema import Schema
from rules.systems import PHRASEBOOK


def test_yaml_keeps_signs_and_words_as_written(tmp_path):
    (path := tmp_path / "data.yaml").write_text("bonus: +1\nanswer: no\n")
    assert read_data(path) == {"bonus": "+1", "answer": "no"}


def test_yaml_refuses_a_key_written_twice(tmp_path):
    (path := tmp_path / "data.yaml").write_text("dodge: 1\ndodge: 2\n")
    with pytest.raises(ValueError, match="dodge"):
        read_data(path)


def test_a_name_is_never_read_as_markup():
    said = phrase("spent-force-point", name="*[{name}]*")
    assert PHRASEBOOK.segments(said, "en")[0] == ("*[{name}]*", "strong")


@pytest.mark.parametrize(("language", "text"), [("en", "+0 credits"), ("fr", "+0 crédit")])
def test_zero_is_singular_in_french_only(language, text):
    assert PHRASEBOOK.word(phrase("delta-credits", amount=0), language) == text


def test_slugs_ignore_case_and_accents_but_keep_other_scripts_apart():
    assert slug("Pistolet  Léger") == slug("pistolet leger") == "pistolet-leger"
    assert len({slug("剣"), slug("銃"), slug("?")}) == 3


def test_a_document_is_upgraded_from_its_own_version():
    class Thing(Frozen):
        size: int

    schema = Schema(Thing, upgrades=(lambda old: {"length": old["l"]}, lambda old: {"size": old["length"]}))
    assert [schema.load({"l": 1}, 1).size, schema.load({"length": 2}, 2).size] == [1, 2]
    with pytest.raises(ValueError, match="newer"):
        schema.load({}, 4)
