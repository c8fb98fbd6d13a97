"""Online play in the page: results, seeds, sync, linking and the online boards of Ranks."""
