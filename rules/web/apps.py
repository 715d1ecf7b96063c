from django.apps import AppConfig


class RulesWebConfig(AppConfig):
    name = "rules.web"
    label = "reference"
