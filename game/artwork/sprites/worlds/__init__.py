"""The painted places behind the candy boards."""
