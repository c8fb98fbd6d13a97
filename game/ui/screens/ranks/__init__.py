"""The Ranks screen: a tab for each table, over a list of any length."""
