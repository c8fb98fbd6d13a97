"""The translations: finding messages, and checking and compiling each language's file."""
