"""What lasts longer than a screen: a game's session and a visitor's stay."""
