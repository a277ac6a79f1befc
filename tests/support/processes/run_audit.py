"""Prints the audit of the database that the environment names."""

import json
import os

import django

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
    django.setup()
    from tests.support.audit import read_audit

    print(json.dumps(read_audit()))
