"""Every setting, with its default, its limits and the words that explain it to staff."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kiosk.tasks.digit_span import LIMITS
from kiosk.timing.flips import VoidRule


def _about(text: str, limits: tuple[int, int] | None = None, longest: int | None = None) -> Meta:
    if limits:
        return Meta(description=text, ge=limits[0], le=limits[1])
    return Meta(description=text, max_length=longest)


def _shaped(text: str, pattern: str, allowed: str) -> Meta:
    return Meta(description=text, pattern=pattern, title=allowed)


TaskName = Literal[
    "digit-span", "digit-span-backward", "number-memory", "operation-span", "arcade",
    "arcade-digits", "arcade-reverse", "arcade-pointers", "symbol-speed", "profile", "calculator",
]  # fmt: skip
_TIME = r"^(([01][0-9]|2[0-3]):[0-5][0-9])?$", 'a time in quotes, such as "09:30"'
_LanguageCode = Annotated[str, _shaped("", "^[a-z]{2,3}([_-][a-z]{2,4})?$", 'a code such as "es"')]


class MenuSettings(Struct, frozen=True):
    tasks: Annotated[
        tuple[TaskName, ...],
        _about(
            "What the menu offers, in order. The first is featured. With one, there is no menu."
        ),
    ] = (
        "digit-span",
        "digit-span-backward",
        "number-memory",
        "operation-span",
        "arcade",
        "profile",
    )


class LookSettings(Struct, frozen=True):
    title: Annotated[str, _about("The museum's own line on the attract screen.", longest=60)] = ""
    logo: Annotated[str, _about("A PNG, JPEG or SVG for that screen, from this file's folder.")] = (
        ""
    )
    accent: Annotated[
        str,
        _shaped(
            "The highlight colour. It is lightened or darkened until it can be read.",
            "^(#?[0-9a-f]{6})?$",
            'a colour in quotes, such as "#FFC24B"',
        ),
    ] = ""
    theme: Annotated[
        Literal["dark", "light"], _about("The colours that each visit begins with.")
    ] = "dark"
    reduced_motion: Annotated[bool, _about("Show still pictures in place of the demos.")] = False


class SoundSettings(Struct, frozen=True):
    enabled: Annotated[bool, _about("Key clicks and result tones. Speech works without them.")] = (
        True
    )
    volume: Annotated[int, _about("In percent.", (0, 100))] = 60


class ArcadeSettings(Struct, frozen=True):
    typed_names: Annotated[
        bool, _about("Let players type a name of their own. It is filtered.")
    ] = False
    player_codes: Annotated[bool, _about("Give players a code that brings their name back.")] = (
        False
    )
    age_bands: Annotated[
        bool, _about("Let players give an age band, to be compared within it.")
    ] = False


class ClassroomSettings(Struct, frozen=True):
    idle_s: Annotated[
        int, _about("Seconds without a key before a pupil is warned.", (1, 86_400))
    ] = 120


class DigitSpanSettings(Struct, frozen=True):
    rate_ms: Annotated[
        int, _about("Milliseconds from one digit to the next.", LIMITS["rate_ms"])
    ] = 1000
    start_length: (
        Annotated[
            int,
            _about(
                "The first list's length. Blank: 3 forward, 2 backward.", LIMITS["start_length"]
            ),
        ]
        | None
    ) = None
    misses_allowed: Annotated[
        int, _about("Misses at one length that do not end the game.", LIMITS["misses_allowed"])
    ] = 1
    procedure: Annotated[
        Literal["classic", "staircase"],
        _about("classic ends on too many misses. staircase goes up and down for 14 lists."),
    ] = "classic"
    show_advanced: Annotated[
        bool, _about("Let visitors change the first three of these for their own visit.")
    ] = True


class DisplaySettings(Struct, frozen=True):
    void_on: Annotated[
        VoidRule, _about("What voids a trial: any missed refresh, or only a digit that was late.")
    ] = VoidRule.MISSED_FRAME
    allow_fallback: Annotated[
        bool, _about("After three games in a row are lost to voids, use late_change until restart.")
    ] = True


class SerialSettings(Struct, frozen=True):
    port: Annotated[
        str, _about("The port, best by its name in /dev/serial/by-id. Blank: none.")
    ] = ""
    baud: Annotated[int, _about("The speed that the bridge sends at.", (300, 2_000_000))] = 9600


_Pin = Annotated[int, Meta(ge=2, le=27)]


class MatrixSettings(Struct, frozen=True):
    enabled: Annotated[
        bool, _about("Read a keypad on the GPIO pins. Blank: on if this section is in the file.")
    ] = False
    rows: Annotated[tuple[_Pin, ...], _about("BCM numbers, from the top row down.")] = (
        5,
        6,
        13,
        19,
    )
    columns: Annotated[tuple[_Pin, ...], _about("BCM numbers, from the left.")] = (12, 16, 20)
    keys: Annotated[
        tuple[str, ...],
        _about('A text for each row, such as "*0#". # is ENTER, * is BACK. Blank: as on a phone.'),
    ] = ()
    debounce_ms: Annotated[int, _about("How long a contact must hold to count.", (5, 100))] = 20

    @property
    def key_map(self) -> tuple[str, ...]:
        return self.keys or tuple(
            row[: len(self.columns)] for row in ("123A", "456B", "789C", "*0#D")
        )


class KeypadSettings(Struct, frozen=True):
    layout: Annotated[
        Literal["auto", "phone", "calculator"],
        _about("How keys are drawn. With auto, as on the pad that was last pressed."),
    ] = "auto"
    enter_label: Annotated[
        str, _about("What the ENTER key says, if not the usual.", longest=10)
    ] = ""
    back_label: Annotated[str, _about("What the BACK key says, if not the usual.", longest=10)] = ""
    same_key_ms: Annotated[
        int, _about("Ignore a second press of one key within this time, for tremor.", (0, 2000))
    ] = 0
    serial: SerialSettings = SerialSettings()
    matrix: MatrixSettings = MatrixSettings()


class VisitorSettings(Struct, frozen=True):
    idle_s: Annotated[int, _about("Seconds without a key before a warning.", (1, 86_400))] = 30
    warning_s: Annotated[
        int, _about("Seconds from that warning until the kiosk starts over.", (1, 86_400))
    ] = 20
    languages: Annotated[
        tuple[_LanguageCode, ...],
        _about("Each visit begins in the first. en, es and de are built in."),
    ] = ("en", "es", "de")
    opens: Annotated[str, _shaped("The screen is dark before this. Blank: never.", *_TIME)] = ""
    closes: Annotated[str, _shaped("And from this.", *_TIME)] = ""
    visit_limit_min: Annotated[
        int, _about("After this long, a result asks for the next visitor. 0: no limit.", (0, 240))
    ] = 0


class StorageSettings(Struct, frozen=True):
    record_trials: Annotated[
        bool, _about("Store every sequence and answer, and say so on the first screen.")
    ] = False
    keep_trials_days: Annotated[
        int, _about("Remove those full records after this long. 0: keep them.", (0, 36_500))
    ] = 0


class Settings(Struct, frozen=True):
    name: Annotated[str, _about("This kiosk's name in exports.", longest=80)] = "Span Kiosk"
    digit_span: DigitSpanSettings = DigitSpanSettings()
    display: DisplaySettings = DisplaySettings()
    keypad: KeypadSettings = KeypadSettings()
    visitor: VisitorSettings = VisitorSettings()
    menu: MenuSettings = MenuSettings()
    look: LookSettings = LookSettings()
    sound: SoundSettings = SoundSettings()
    arcade: ArcadeSettings = ArcadeSettings()
    classroom: ClassroomSettings = ClassroomSettings()
    storage: StorageSettings = StorageSettings()
