"""What a GM writes to define a homebrew entry, in any game."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from rules.core.command import Command
from rules.core.model import Key, Storable
from rules.core.phrases import Text
from rules.core.refusal import refuse

LONGEST_TEXT = 2_000

_Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80), Storable]
_Medium = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300), Storable]
_Long = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT), Storable]


class ShortWords(Text):
    """One language is enough: it stands in for the other."""

    en: _Short = ""
    fr: _Short = ""


class MediumWords(Text):
    en: _Medium = ""
    fr: _Medium = ""


class LongWords(Text):
    en: _Long = ""
    fr: _Long = ""


def _words(model: type[Text]) -> BeforeValidator:
    def in_both_languages(value: Any) -> Any:
        return {"en": value} if isinstance(value, str) else value

    return BeforeValidator(in_both_languages, json_schema_input_type=model | str)


def _filled(words: Text) -> Text:
    return words.but(en=words.en or words.fr, fr=words.fr or words.en)


def _named(words: Text) -> Text:
    if not words.en:
        raise refuse("homebrew-name-needed", "name")
    return words


Label = Annotated[ShortWords, _words(ShortWords), AfterValidator(_filled)]
Note = Annotated[MediumWords, _words(MediumWords), AfterValidator(_filled)]
Prose = Annotated[LongWords, _words(LongWords), AfterValidator(_filled)]
# A form numbers its rows, and so sends them as an object.
Rows = BeforeValidator(lambda rows: list(rows.values()) if isinstance(rows, dict) else rows)
Once = AfterValidator(lambda keys: list(dict.fromkeys(keys)))
Keys = Annotated[list[Key], Field(max_length=30), Once]


class Definition(Command):
    key: Key | None = Field(None, description="The homebrew entry that this replaces. A new one without it.")
    name: Annotated[Label, AfterValidator(_named)] = Field(ShortWords(), validate_default=True)

    def entry_fields(self) -> dict[str, Any]:
        return self.model_dump(mode="json")
