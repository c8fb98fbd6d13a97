"""Which sprites go on which sheet. Each module has `sheets(font)`, and is cached by itself."""
