from typing import Any

from django.db import migrations

from battles.accounts.models import fold


def give_accounts(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    accounts = apps.get_model("accounts", "Account").objects.using(database)
    for user in apps.get_model("auth", "User").objects.using(database):
        accounts.get_or_create(user=user, defaults={"folded_name": fold(user.username)})


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [migrations.RunPython(give_accounts, migrations.RunPython.noop)]
