"""What each task, its score and each lesson's conditions are called."""

from kiosk.words import _, decimal, ngettext


def task_title(task: str) -> str:
    return {
        "digit-span": _("Digit span"),
        "digit-span-backward": _("Backwards"),
        "number-memory": _("Big number"),
        "operation-span": _("Sums and letters"),
        "arcade": _("Arcade"),
        "arcade-digits": _("Arcade: Digits"),
        "arcade-reverse": _("Arcade: Reverse"),
        "arcade-pointers": _("Arcade: Pointers"),
        "symbol-speed": _("Symbol speed"),
        "profile": _("Your profile"),
        "calculator": _("Calculator"),
    }.get(task, task)


def score_name(task: str) -> str:
    return {
        "operation-span": _("Letter score (%)"),
        "symbol-speed": _("Speed score"),
        "profile": _("Both spans added"),
    }.get(task, _("Span"))


def condition_title(name: str) -> str:
    return {
        "forward": _("Forward"),
        "backward": _("Backward"),
        "slow": _("Slow"),
        "fast": _("Fast"),
        "grouped": _("Grouped"),
        "ungrouped": _("Ungrouped"),
    }.get(name) or task_title(name)


def lesson_title(lesson: str) -> str:
    return {
        "direction": _("Forward against backward"),
        "pace": _("Slow against fast"),
        "grouping": _("Grouped against ungrouped"),
    }.get(lesson, _("Our own lesson"))


def difference_sentence(conditions: list[str], difference: float) -> str:
    """`difference` is the first condition's span less the second's."""
    if abs(difference) < 0.05:
        return _("The class held as many digits either way.")
    better, worse = map(condition_title, conditions if difference > 0 else conditions[::-1])
    return _(
        "{better} beat {worse} by {digits} digits on average.",
        better=better,
        worse=worse,
        digits=decimal(abs(difference)),
    )


def task_blurb(task: str) -> str:
    return {
        "digit-span": _("Type them back in order"),
        "digit-span-backward": _("Type them in reverse"),
        "number-memory": _("One look, then it is gone"),
        "operation-span": _("Remember while you work"),
        "arcade": _("Three lives, a leaderboard"),
        "arcade-digits": _("Type them back in order"),
        "arcade-reverse": _("Type them in reverse"),
        "arcade-pointers": _("Follow each letter's number"),
        "symbol-speed": _("Press each symbol's number, fast"),
        "profile": _("Three tasks, one picture"),
        "calculator": _("Type in your scores"),
    }[task]


def about_minutes(count: int) -> str:
    return ngettext("About {count} minute", "About {count} minutes", count)
