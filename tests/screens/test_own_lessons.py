"""Who is here, what a class may conclude, and a teacher's own lessons."""

import pytest

from kiosk.catalog.custom_lessons import Side, own_plan
from kiosk.catalog.lesson_text import LessonWords
from kiosk.exhibit.find import find_exhibits
from kiosk.records.class_matching import gatherings
from kiosk.records.classes import Class, all_classes
from tests.screens.test_classroom import export_class, new_class
from tests.support.exhibits import loaded, write
from tests.support.process import read_csv, report_words

LESSON = '[first]\ntitle = "=Music <b>"\nrate_ms = 400\n[second]\ntitle = "Quiet"\nrate_ms = 400'


def count(k, hands_for, lists=99):
    for _ in range(lists):
        if "Show the list" not in k.text:
            break
        heading = k.text.split("List ")[1].split("Pupils right")[0]
        k.press("#").watch().press(f"#{hands_for(len(k.shown), heading)}#")
    return k


def test_absent_pupils_are_not_wrong_and_a_small_lead_is_too_close_to_call(rig, system):
    k = new_class(rig(hz=30), "Whole class", "Slow against", pupils=30).press("#")
    count(k, lambda length, how: {6: 13 if "Slow" in how else 11}.get(length, 24 * (length < 6)))
    assert "Slow: 5.1 digits" in k.text
    k.press("*#").staff().choose("Classes").press("2").choose("Pupils")
    assert "from 24 to 60" in k.press("23#").text
    k.press("24#").choose("Carry on")
    assert "Too close to call" in k.text
    assert "Slow: 6.0 digits Fast: 6.0 digits The true difference is probably from -0." in k.text
    assert "beat" not in k.text + k.press("#").text
    folder = export_class(k.press("*#"), system)
    assert "Too close to call" in report_words(folder)
    assert {row["pupils"] for row in read_csv(folder / "class_counts.csv")} == {"24"}


def test_each_sitting_has_its_own_number_of_pupils(rig):
    k = new_class(rig(hz=30), "Whole class", "Slow against", pupils=28).press("#")
    count(k, lambda *_: 20, lists=2).press("*#").staff().choose("Classes").press("2").choose(
        "Carry on"
    )
    assert "How many pupils are here?" in k.text
    count(k.press("25#"), lambda *_: 20, lists=2).press("*#").staff().choose("Classes").press("2")
    k.choose("Pupils").choose("Lists 1 to 2").press("27#")
    assert all_classes(k.store)[0].plan.present == (27, 27, 25, 25)


def test_a_strong_class_goes_past_nine(rig):
    k = new_class(rig(hz=30), "Whole class", "Digits against places", pupils=20).press("#")
    count(k, lambda length, how: 20 * (length <= (13 if "Digits" in how else 6)))
    assert "Digits beat Places by 7.0 items" in k.text


def test_a_stations_seats_follow_the_corrected_size(rig):
    k = new_class(rig(), "One pupil", "Slow against", pupils=12).press("#")
    assert "Seats go from 1 to 12" in k.press("13#").text
    k.staff().choose("Classes").press("2").choose("Pupils").press("13#***")
    assert "Seat 13" in k.press("13#").text


def test_a_teacher_builds_music_against_silence_on_the_keypad(rig, system):
    k = new_class(rig(hz=30), "Whole class", "Our own")
    assert "Two are the same" in k.press("#").text
    k.press("#").choose("Condition 1").choose("In the room").choose("Music").press("#")
    k.choose("Condition 2").choose("In the room").choose("Type a name").press("44").wait(1.3)
    k.press("886###25#")
    assert "Music against Hum" in k.text
    assert "List 1: 2 digits, Music" in k.press("#").text
    count(k, lambda length, how: 25 * (length <= (4 if "Music" in how else 6)))
    sentence = "Hum beat Music by 2.0 digits on average."
    assert sentence in k.text
    assert sentence in report_words(export_class(k.press("*#"), system))


def test_two_settings_name_themselves_and_two_scales_name_no_winner(rig):
    k = new_class(rig(), "One pupil", "Our own")
    k.choose("Condition 1").choose("Time per digit").press("500#").choose("In groups").press("#")
    assert "need 800 ms" in k.text
    k.choose("Condition 1").choose("In groups").press("#")
    assert "0.5 s a digit" in k.text
    assert "1.0 s a digit" in k.text
    k.choose("Condition 2").choose("Game").choose("Symbol speed").press("#")
    assert "No winner will be named" in k.text
    assert "Only Digit span and Pattern will be" in k.choose("Add a game", "Pattern").text
    assert "No winner will be named" in k.choose("Add a game", "Backward").text


def test_a_lesson_from_a_file_is_offered_in_both_modes(rig, system, tmp_path):
    write(tmp_path, {"Lessons/ours.toml.txt": LESSON})
    assert "minutes" in new_class(rig(), "Whole class", "=Music <b> against Quiet").text
    k = new_class(rig(hz=30), "One pupil", "=Music").press("#2#")
    assert "Part 1 of 2: Quiet" in k.text
    k.press("#").answer().press("#")
    for _ in range(14):
        k.press("#").answer(False)
    folder = export_class(k.press("#*"), system)
    assert [row["titles"] for row in read_csv(folder / "seats.csv")] == ["'=Music <b> / Quiet"]
    assert "=Music &lt;b&gt; against Quiet" in (folder / "report.html").read_text()
    assert find_exhibits(tmp_path)[0] == tmp_path
    assert not [path for path in find_exhibits(tmp_path) if "ours" in path.name]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "two conditions that are the same"),
        ("[first]\ntask = 'duel'", 'line 2: first.task = "duel" is not allowed'),
        ("[first]\nrate = 500", "did you mean rate_ms?"),
        ("[first]\nrate_ms = 500\ngrouped = True", "need a rate_ms of 800"),
        ("[first]\ntask = 'Pattern'\nrate_ms = 500", "first.rate_ms, which pattern does not take"),
        ("title = Music", "line 1: cannot understand"),
    ],
)
def test_a_lesson_that_will_not_do_is_named_with_its_cause(tmp_path, text, cause):
    (problem,) = loaded(write(tmp_path, {"settings.toml": "", "lessons/a.toml": text})).problems
    assert problem.file == "lessons/a.toml"
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("sides", "wanted"),
    [
        ((Side("Music"), Side()), ["Music", "As usual"]),
        ((Side("Music"), Side(rate_ms=500)), ["Music", "0.5 s a digit"]),
        ((Side("Hum", rate_ms=500), Side("Hum")), ["Hum, 0.5 s a digit", "Hum, 1.0 s a digit"]),
        ((Side(grouped=True), Side()), ["Grouped", "Ungrouped"]),
    ],
)
def test_a_conditions_title_says_what_sets_it_apart(sides, wanted):
    assert LessonWords(own_plan(sides, "whole", "classic")).titles == wanted


def test_a_ninth_game_is_refused_and_not_dropped():
    assert len(own_plan([Side()] * 8, "station", "classic").conditions) == 8
    with pytest.raises(ValueError, match="longer"):
        own_plan([Side()] * 9, "station", "classic")


def test_a_lesson_file_with_no_titles_is_shown_in_the_staffs_language(rig, tmp_path):
    write(tmp_path, {"lessons/a.toml": "[first]\ngrouped = true"})
    k = (
        rig('staff.language = "fr"')
        .staff()
        .choose("Classes")
        .choose("Nouvelle")
        .choose("Toute la classe à la fois")
    )
    assert "Avec groupes contre Sans groupes" in k.all_pages()


@pytest.mark.parametrize(("order", "classes"), [(1, 1), (-1, 2)])
def test_kiosks_with_their_conditions_the_other_way_round_are_not_pooled(rig, order, classes):
    sides = [Side("Music"), Side("Silence")]
    plans = (own_plan(each, "whole", "classic") for each in (sides, sides[::order]))
    found = gatherings(rig().store, [Class("12345", plan, (20, 9)) for plan in plans])
    assert len(found) == classes


def test_no_run_of_fives_leads_out_of_a_station(rig):
    k = new_class(rig(speech=True), "One pupil", "Slow against").press("#")
    assert k.press("5" * 12).screen == "seat"
