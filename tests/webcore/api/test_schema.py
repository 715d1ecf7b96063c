import json
import re

import pytest
from django.urls import include, path
from drf_spectacular.generators import SchemaGenerator
from pydantic import create_model

from swd6.api_docs import openapi_document
from tests.webcore.api import sample
from webcore.api import operation, route
from webcore.api.schema import clashing_names


def describe(patterns):
    return SchemaGenerator(patterns=[path("api/v1/", include(patterns))]).get_schema(public=True)


@pytest.fixture
def product(settings):
    settings.ROOT_URLCONF = "swd6.urls"
    return openapi_document()


def test_no_two_models_of_the_product_share_a_name(product):
    assert clashing_names(product) == []


def test_no_two_operations_of_the_product_share_an_id(product):
    # drf-spectacular tells them apart by a number, which would change as routes are added.
    ids = [
        described["operationId"] for methods in product["paths"].values() for described in methods.values()
    ]
    assert [name for name in ids if re.search(r"_\d+$", name)] == []


def test_every_reference_of_the_product_leads_somewhere(product):
    references = set(re.findall(r'"#/components/(\w+)/([^"]+)"', json.dumps(product)))
    assert references
    assert [name for kind, name in references if name not in product["components"][kind]] == []


def test_the_schema_and_its_page_are_public(client, product):
    assert client.get("/api/v1/schema/?format=json").json()["openapi"] == "3.1.0"
    assert client.get("/api/v1/schema/").text.startswith("openapi: 3.1.0")
    assert "//" not in client.get("/api/v1/docs/").text


def test_two_models_with_one_name_are_noticed():
    twin = create_model("Cargo", __module__="elsewhere", litres=int)
    pour = operation(lambda request, body: body, body=twin, answer=sample.Cargo, operation_id="pour")
    assert len(clashing_names(describe([route("pour/", name="pour", post=pour)]))) == 2


def test_words_are_strings_going_out_and_both_languages_coming_in():
    schemas = describe(sample.api)["components"]["schemas"]
    assert schemas["Phrase"]["type"] == schemas["Text-Output"]["type"] == "string"
    assert schemas["Text-Input"]["required"] == ["en", "fr"]


def test_an_operation_documents_its_parameters_and_its_problems():
    squads = describe(sample.api)["paths"]["/api/v1/squads/"]
    assert [parameter["name"] for parameter in squads["get"]["parameters"]] == ["name", "cursor", "limit"]
    assert squads["post"]["summary"] == "Form a squad."
    assert squads["post"]["parameters"] == [{"$ref": "#/components/parameters/IdempotencyKey"}]
    assert {"201", "400", "409", "422"} <= squads["post"]["responses"].keys()
