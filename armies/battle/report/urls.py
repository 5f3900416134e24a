"""The addresses under a report's link."""

from django.urls import path

from armies.battle.report import views

report_routes = [
    path("", views.show_report, name="battle-report"),
    path("survivors/<int:army>/", views.keep_survivors, name="keep-survivors"),
]
