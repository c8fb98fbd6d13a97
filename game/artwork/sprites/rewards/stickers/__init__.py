"""The album's stickers: a module of six for each page, from common to legendary."""
