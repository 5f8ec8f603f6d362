from django.urls import path

from campaigns.fights import views

urlpatterns = [
    path("attack/", views.attack, name="attack"),
    path("turn/", views.turn, name="turn"),
    path("end-turn/", views.end_turn, name="end-turn"),
    path("combatant/", views.change_combatant, name="change-combatant"),
    path("end/", views.end, name="end-fight"),
    path("resume/", views.resume, name="resume-fight"),
]
