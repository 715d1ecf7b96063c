"""The Saga Edition reference's words."""

from rules.core.writing import Writer
from rules.saga.catalogue import DATA

_writer = Writer(DATA / "reference")
reference_data, say, table = _writer.data, _writer.say, _writer.table
fact, linked, article = _writer.fact, _writer.linked, _writer.article
