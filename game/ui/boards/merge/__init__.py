"""A board of numbered stones, for Drop and Gem 11."""
