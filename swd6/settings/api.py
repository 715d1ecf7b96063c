"""The REST API and its documentation."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "webcore.api.schema.OperationSchema",
}

KNOX_TOKEN_MODEL = "webcore.DeviceToken"
REST_KNOX = {"AUTH_HEADER_PREFIX": "Bearer", "TOKEN_TTL": None}

SPECTACULAR_SETTINGS = {
    "TITLE": "swd6",
    "DESCRIPTION": (
        "Everything that the pages do. Get a token from `auth/register/` or `auth/token/`, and send it as "
        "`Authorization: Bearer <token>`. Messages and names follow `Accept-Language` (`en`, `fr`)."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "POSTPROCESSING_HOOKS": ["webcore.api.schema.add_components"],
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "token": {"type": "http", "scheme": "bearer"},
            "cookie": {
                "type": "apiKey",
                "in": "cookie",
                "name": "sessionid",
                "description": "The browser's session. Writes also need the `X-CSRFToken` header.",
            },
        }
    },
}
