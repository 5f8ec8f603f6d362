import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import campaigns.models.campaign


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("characters", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False),
                ),
                ("name", models.CharField(max_length=80)),
                ("game_key", models.CharField(max_length=30)),
                ("table_dice", models.BooleanField(default=True)),
                (
                    "rerolls",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        default=1,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(99)],
                    ),
                ),
                ("needs_approval", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("archived_at", models.DateTimeField(null=True)),
                ("gm_version", models.PositiveBigIntegerField(default=0)),
                ("crew_version", models.PositiveBigIntegerField(default=0)),
                (
                    "proposed_rulebook",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.rulebook",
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
                "ordering": ("-created_at",),
            },
        ),
        migrations.CreateModel(
            name="HeroLevel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("points", models.PositiveIntegerField()),
                ("is_default", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hero_levels",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "left_with",
                    models.ManyToManyField(
                        help_text="Taken out at this level.", related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "ordering": ("points", "id"),
            },
        ),
        migrations.CreateModel(
            name="Invite",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(default=campaigns.models.campaign.new_token, max_length=32, unique=True),
                ),
                ("expires_at", models.DateTimeField(null=True)),
                ("revoked_at", models.DateTimeField(null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invites",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("-id",),
            },
        ),
        migrations.CreateModel(
            name="LoggedCheck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "gm_only",
                    models.BooleanField(
                        default=False, help_text="Rolled for an NPC that was hidden at the time."
                    ),
                ),
                (
                    "wrapped_up",
                    models.BooleanField(
                        default=False, help_text="The GM has confirmed or passed over what it earned."
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "rolled",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="logged",
                        to="characters.rolledcheck",
                    ),
                ),
            ],
            options={
                "ordering": ("-id",),
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[("player", "Player"), ("gm", "GM")], default="player", max_length=10
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("role", "id"),
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("submitted", "Submitted"),
                            ("returned", "Changes requested"),
                            ("approved", "Approved"),
                        ],
                        default="submitted",
                        max_length=10,
                    ),
                ),
                ("submitted_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("plea", models.TextField(blank=True, help_text="The player's case for an exception.")),
                ("decided_at", models.DateTimeField(null=True)),
                ("comment", models.TextField(blank=True)),
                (
                    "step",
                    models.CharField(
                        blank=True, help_text="Where the player sees the comment.", max_length=30
                    ),
                ),
                (
                    "granted_points",
                    models.PositiveIntegerField(default=0, help_text="The hero level at the approval."),
                ),
                (
                    "exceptions",
                    models.JSONField(default=dict, help_text="By each break's message, why it was allowed."),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "decided_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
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
                "ordering": ("-id",),
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="seat",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("is_npc", models.BooleanField(default=False)),
                ("is_sample", models.BooleanField(default=False)),
                (
                    "is_offered",
                    models.BooleanField(default=False, help_text="A ready-made PC that nobody has claimed."),
                ),
                ("hidden", models.BooleanField(default=False)),
                (
                    "creation_closed",
                    models.BooleanField(default=False, help_text="Only a GM may change the build."),
                ),
                (
                    "outside_entries",
                    models.PositiveIntegerField(default=0, help_text="The ledger's length on arrival."),
                ),
                ("asked_reason", models.TextField(blank=True)),
                ("reviewed_digest", models.CharField(blank=True, max_length=64)),
                ("approved_digest", models.CharField(blank=True, max_length=64)),
                (
                    "approval",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.review",
                    ),
                ),
                (
                    "asked_level",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.herolevel",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "hero_level",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="seats",
                        to="campaigns.herolevel",
                    ),
                ),
                (
                    "review",
                    models.ForeignKey(
                        help_text="The latest.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.review",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Throw",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("made_elsewhere", models.BooleanField(default=False)),
                (
                    "reroll_number",
                    models.PositiveIntegerField(default=0, help_text="0 unless it used up a reroll."),
                ),
                (
                    "settled",
                    models.BooleanField(
                        default=False, help_text="An approval has since renewed the rerolls."
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="throws",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="characters.roll"
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField(help_text="What the actor did, such as “approved Lisa Freeman”.")),
                (
                    "changes",
                    models.JSONField(
                        default=list, help_text="Each a label, a value before and a value after."
                    ),
                ),
                ("gm_only", models.BooleanField(default=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "actor",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ("-at", "-id"),
                "indexes": [models.Index(fields=["campaign", "-at"], name="campaigns_e_campaig_244aa3_idx")],
            },
        ),
        migrations.CreateModel(
            name="GmNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("subject", models.TextField(help_text="The character's name when the note was last saved.")),
                ("text", models.TextField(blank=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="gm_notes",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "character"), name="one_gm_note_each")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="herolevel",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_default", True)), fields=("campaign",), name="one_default_level"
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("campaign", "user"), name="one_membership_each"),
        ),
        migrations.AddConstraint(
            model_name="throw",
            constraint=models.UniqueConstraint(fields=("campaign", "roll"), name="one_throw_per_roll"),
        ),
    ]
