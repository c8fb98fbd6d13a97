"""What a key types on other layouts, its place on QWERTY, and the name that the game is given."""

KEYS = {
    "Russian": ("\u0437", "P", "p"),
    "Greek, with Caps Lock": ("\u03a1", "R", "r"),
    "Thai, a vowel sign": ("\u0e35", "U", "u"),
    "Dvorak": ("p", "R", "p"),
    "Dvorak, a letter that is no shortcut": ("l", "P", "l"),
    "AZERTY, punctuation": (",", "M", ","),
    "Turkish F, a Latin letter outside ASCII": ("\u0131", "R", "\u0131"),
}
