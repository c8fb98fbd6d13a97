"""Time Attack: inside a clock tower whose works are sweets."""
