import gettext

from scripts.translations import catalogues, checks, sources


def test_every_message_of_the_product_has_its_french():
    missing = checks.missing(sources.used_messages(sources.product_folders()))
    assert [message.id for message in missing] == [], "./scripts/messages prints them, ready to paste"


def test_the_french_keeps_every_placeholder():
    assert [message.id for message in checks.mismatched()] == []


def test_messages_are_found_in_templates_and_in_python(tmp_path):
    (tmp_path / "page.html").write_text(
        '    <p>{% translate "Hit" context "verb" %}\n  {% include "x" with label=_("Name") %}\n'
        "{% blocktranslate count n=2 %}{{ n }} die{% plural %}{{ n }} dice{% endblocktranslate %}"
    )
    (tmp_path / "code.py").write_text('LABEL = gettext_lazy("Table")')
    assert set(sources.used_messages([tmp_path])) == {
        ("verb", "Hit"),
        (None, "Name"),
        (None, "%(n)s die"),
        (None, "Table"),
    }


def test_a_renamed_placeholder_is_caught(tmp_path):
    (tmp_path / "a.po").write_text('msgid "Hello %(name)s"\nmsgstr "Bonjour %(nom)s"\n')
    assert [message.id for message in checks.mismatched(tmp_path)] == ["Hello %(name)s"]


def test_all_areas_compile_into_one_catalogue_with_french_plurals(tmp_path):
    (tmp_path / "a.po").write_text('msgid "Wounded"\nmsgstr "Blessé"\n', encoding="utf-8")
    (tmp_path / "b.po").write_text(
        'msgid "die"\nmsgid_plural "dice"\nmsgstr[0] "dé"\nmsgstr[1] "dés"\n', encoding="utf-8"
    )
    with catalogues.compile_catalogues(tmp_path).open("rb") as compiled:
        french = gettext.GNUTranslations(compiled)
    assert french.gettext("Wounded") == "Blessé"
    assert [french.ngettext("die", "dice", count) for count in (0, 1, 2)] == ["dé", "dé", "dés"]


def test_pruning_drops_stale_and_duplicate_entries(tmp_path):
    (tmp_path / "a.po").write_text('msgid "Yes"\nmsgstr "Oui"\n\nmsgid "Old"\nmsgstr "Vieux"\n')
    (tmp_path / "b.po").write_text('msgid "Yes"\nmsgstr "Si"\n\nmsgid "No"\nmsgstr "Non"\n')
    catalogues.prune({(None, "Yes"), (None, "No")}, tmp_path)
    assert (tmp_path / "a.po").read_text() == 'msgid "Yes"\nmsgstr "Oui"\n'
    assert (tmp_path / "b.po").read_text() == 'msgid "No"\nmsgstr "Non"\n'
