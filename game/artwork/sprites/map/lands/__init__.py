"""The plan of each chapter's land."""
