"""Online play in the page: sending results, seeds, sync and linking devices."""
