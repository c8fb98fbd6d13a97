"""The special candies: what each does, where it is born, and how two combine."""
