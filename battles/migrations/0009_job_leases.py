from django.db import migrations, models
from django.db.models.functions import Now


class Migration(migrations.Migration):
    dependencies = [("battles", "0008_commanded_fight_lease")]

    operations = [
        migrations.AddField(
            model_name="job",
            name="asked",
            field=models.DateTimeField(db_default=Now()),
        ),
        migrations.AddField(
            model_name="job",
            name="heartbeat",
            field=models.DateTimeField(db_default=Now()),
        ),
        migrations.AddField(
            model_name="job",
            name="network",
            field=models.CharField(blank=True, db_default="", max_length=64),
        ),
        migrations.AddField(
            model_name="job",
            name="worker",
            field=models.CharField(blank=True, db_default="", max_length=32),
        ),
    ]
