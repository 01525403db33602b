"""The teacher's screens in the gallery."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from kiosk.catalog.lessons import LONGEST_LABEL, OWN_TASKS, Condition
from kiosk.catalog.names import lesson_title, task_title
from kiosk.gallery.examples import STATION, Examples
from kiosk.gallery.walker import Walker
from kiosk.i18n.staff import S_
from kiosk.records.classes import Class, save_class
from kiosk.records.store import Store
from kiosk.staff.classes.pack import write_pack
from kiosk.staff.classes.teacher import teacher_menu
from kiosk.staff.classes.titles import class_title
from kiosk.staff.context import Staff
from kiosk.staff.gallery import start
from kiosk.tasks.game import Ending

RESULTS = {write_pack: "lesson_2027-03-09_170412"}


def steps(w: Walker, staff: Staff) -> None:
    every_game = tuple(Condition(task, task) for task in OWN_TASKS)
    plan = replace(STATION.plan, label="W" * LONGEST_LABEL, conditions=every_game, lesson="own")
    longest = Class("88888", plan, day="2027-02-28")
    staff.services.records.ask(partial(save_class, group=longest))
    staff.services.records.ask(partial(_add_seat, group=longest))
    start(w, staff, teacher_menu).choose(class_title(longest)).snap("teacher-class-longest")
    w.choose(S_("Seats")).snap("teacher-seats-widest")
    w.choose(S_("Move a result")).press("60#").snap("teacher-goes").press("1")
    w.snap("teacher-move").press("**")
    w.choose(S_("Delete this class")).snap("teacher-delete")
    start(w, staff, teacher_menu).snap("teacher-classes")
    w.choose(S_("New class")).snap("teacher-mode")
    w.choose(S_("One pupil at a time")).snap("teacher-lesson")
    w.choose(lesson_title("own"))
    first, second = (S_("Condition {number}", number=number) for number in (1, 2))
    w.choose(first).snap("teacher-own-side")
    w.choose(S_("In the room")).snap("teacher-own-room")
    w.choose(S_("Type a name")).snap("teacher-own-name").press("*")
    w.choose(S_("In the room"), S_("Music"), S_("Done"))
    w.choose(second, S_("In the room"), S_("Silence"), S_("Done"))
    w.choose(S_("Add a game"), task_title(list(OWN_TASKS)[-1])).snap("teacher-own")
    w.choose(S_("Continue")).snap("teacher-pupils").press("24#").snap("teacher-confirm")
    w.choose(S_("Label")).snap("teacher-label")
    w.press("213#").snap("teacher-confirm-labelled")
    w.choose(S_("Sheets to print"), "MUSEUM").snap("teacher-pack")
    start(w, staff, teacher_menu).choose(S_("Five-minute starter")).snap("teacher-starters")
    start(w, staff, teacher_menu).choose(S_("Class {code}", code=STATION.code))
    w.snap("teacher-class").choose(S_("Seats")).snap("teacher-seats")


def _add_seat(store: Store, group: Class) -> None:
    """One that was used twice, after a restart."""
    examples = Examples(store, datetime(2027, 2, 28).astimezone())
    for ending in (Ending.STOPPED, Ending.COMPLETED, Ending.COMPLETED):
        for one in group.plan.conditions:
            conditions = (
                one.use.conditions(one.parameters) if one.use and one.use.conditions else {}
            )
            tags = {"class_code": group.code, "seat": 60, "class_condition": one.name}
            examples.save(one.task, ending=ending, span=12, conditions=conditions, **tags)
