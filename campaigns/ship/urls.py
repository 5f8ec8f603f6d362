from django.urls import path

from campaigns.ship import actions, views

urlpatterns = [
    path("ship/", views.ship_page, name="ship"),
    path("ship/starport/", views.starport, name="ship-starport"),
    path("ship/travel/", views.travel, name="ship-travel"),
    path("ship/history/", views.history, name="ship-history"),
    path("ship/settings/", views.settings, name="ship-settings"),
    path("ship/prices/", views.catalogue, name="ship-catalogue"),
    path("ship/commission/", actions.commission, name="ship-commission"),
    path("ship/remove/", actions.remove, name="ship-remove"),
    path("ship/restore/", actions.restore, name="ship-restore"),
    path("ship/undo/", actions.undo, name="ship-undo"),
    path("ship/dock/", actions.dock, name="ship-dock"),
    path("ship/counters/", actions.counters, name="ship-counters"),
    path("ship/find/", actions.find, name="ship-find"),
    path("ship/write-in/", actions.write_in, name="ship-write-in"),
    path("ship/jettison/", actions.jettison, name="ship-jettison"),
    path("ship/pay-in/", actions.pay_in, name="ship-pay-in"),
    path("ship/pay-out/", actions.pay_out, name="ship-pay-out"),
    path("ship/other-money/", actions.other_money, name="ship-other-money"),
    path("ship/stow/", actions.stow, name="ship-stow"),
    path("ship/take-out/", actions.take_out, name="ship-take-out"),
]
