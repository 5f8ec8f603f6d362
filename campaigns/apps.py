from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns import receivers  # noqa: F401
        from campaigns.evening import receivers as evening_receivers  # noqa: F401
        from campaigns.ship import receivers as ship_receivers  # noqa: F401
