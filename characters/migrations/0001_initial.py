import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Rulebook",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("game_key", models.CharField(max_length=30)),
                ("content", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("game_key", models.CharField(max_length=30)),
                ("share_token", models.CharField(blank=True, max_length=32, null=True, unique=True)),
                ("shelf", models.JSONField(default=dict)),
                ("ledger_length", models.PositiveIntegerField(default=0)),
                ("write_count", models.PositiveBigIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deleted_at", models.DateTimeField(null=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-updated_at",),
            },
        ),
        migrations.CreateModel(
            name="Portrait",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("jpeg", models.BinaryField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="portraits",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("saved_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("step", models.CharField(blank=True, max_length=30)),
                (
                    "event",
                    models.TextField(
                        blank=True, help_text="What made it, unless that was a run of autosaves."
                    ),
                ),
                (
                    "sealed",
                    models.BooleanField(
                        default=False, help_text="Seen outside the builder, so never changed again."
                    ),
                ),
                ("build_json", models.TextField(help_text="As text, because most requests only compare it.")),
                (
                    "build_digest",
                    models.CharField(help_text="Equal for equal builds under equal rules.", max_length=64),
                ),
                ("name", models.CharField(blank=True, max_length=120)),
                ("profile", models.JSONField()),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="revisions",
                        to="characters.character",
                    ),
                ),
                (
                    "portrait",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="characters.portrait",
                    ),
                ),
                (
                    "rulebook",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.rulebook",
                    ),
                ),
            ],
            options={
                "ordering": ("-number",),
            },
        ),
        migrations.AddField(
            model_name="character",
            name="head",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="characters.revision",
            ),
        ),
        migrations.AddField(
            model_name="character",
            name="in_play",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="characters.revision",
            ),
        ),
        migrations.CreateModel(
            name="Roll",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("purpose", models.CharField(max_length=30)),
                ("label", models.CharField(max_length=60)),
                ("expression", models.CharField(max_length=30)),
                ("results", models.JSONField()),
                (
                    "faces",
                    models.JSONField(
                        default=list, help_text="For each result, what each die showed. Server rolls only."
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("server", "Rolled by the server"),
                            ("table", "Rolled at the table"),
                            ("copied", "Copied from another character"),
                            ("imported", "Imported"),
                        ],
                        max_length=10,
                    ),
                ),
                ("secret", models.BooleanField(default=False)),
                (
                    "free",
                    models.BooleanField(
                        default=False, help_text="A reroll of a set that allowed no legal build."
                    ),
                ),
                ("rolled_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rolls",
                        to="characters.character",
                    ),
                ),
                (
                    "rolled_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="RolledCheck",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("rolled_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "operation",
                    models.CharField(
                        help_text="The request, so that its retry is no reroll.", max_length=64, unique=True
                    ),
                ),
                (
                    "secret",
                    models.BooleanField(
                        default=False, help_text="Shown only to whoever rolled it, and to GMs."
                    ),
                ),
                ("key", models.CharField(blank=True, max_length=80)),
                ("name", models.CharField(max_length=200)),
                ("dice", models.CharField(max_length=30)),
                ("faces", models.JSONField()),
                ("terms", models.JSONField(default=list, help_text="The bonus, as labels and values.")),
                ("total", models.IntegerField()),
                ("target", models.IntegerField(null=True)),
                ("opposed", models.BooleanField(default=False)),
                ("margin", models.IntegerField(null=True)),
                ("success", models.BooleanField(null=True)),
                (
                    "outcome",
                    models.CharField(
                        blank=True, help_text="In words, such as “Success by 12”.", max_length=200
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to="characters.character",
                    ),
                ),
                (
                    "rolled_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-rolled_at",),
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("filename", models.CharField(max_length=255)),
                ("content", models.BinaryField()),
                ("uploaded_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="uploads",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("content", models.JSONField()),
                (
                    "operation",
                    models.CharField(
                        blank=True, help_text="The request, so that its retry adds nothing.", max_length=64
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ledger",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
                "constraints": [
                    models.UniqueConstraint(fields=("character", "number"), name="one_entry_per_number"),
                    models.UniqueConstraint(
                        condition=models.Q(("operation", ""), _negated=True),
                        fields=("character", "operation"),
                        name="each_tap_applies_once",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Operation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=64)),
                ("outcome", models.JSONField(default=dict)),
                ("applied_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="operations",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("character", "key"), name="each_operation_applies_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="PrintedSheet",
            fields=[
                ("code", models.CharField(max_length=12, primary_key=True, serialize=False)),
                ("ledger_length", models.PositiveIntegerField(default=0)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="printed_sheets",
                        to="characters.character",
                    ),
                ),
                (
                    "description",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.revision",
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.revision",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("revision", "description", "ledger_length"), name="one_code_per_sheet"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(
                fields=("character", "number"), name="one_revision_per_number"
            ),
        ),
    ]
