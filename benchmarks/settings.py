"""The product's settings, with the bare page added to its routes."""

from swd6.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.urls"
