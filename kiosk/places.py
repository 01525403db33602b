"""Where the settings and the data are."""

from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from kiosk.errors import BadInputError
from kiosk.settings.model import Settings
from kiosk.settings.reading import load_settings

_NAME = "span-kiosk"


@dataclass(frozen=True)
class Places:
    config: Path
    data: Path
    config_must_exist: bool = False

    @classmethod
    def from_options(cls, options: Namespace) -> "Places":
        config = options.config or platformdirs.user_config_path(_NAME, False) / "settings.toml"
        data = options.data_dir or platformdirs.user_data_path(_NAME, False)
        if data.exists() and not data.is_dir():
            raise BadInputError(f"The data folder {data} is a file.")
        return cls(config, data, config_must_exist=options.config is not None)

    def settings(self) -> Settings:
        if self.config_must_exist or self.config.exists():
            return load_settings(self.config)
        return Settings()
