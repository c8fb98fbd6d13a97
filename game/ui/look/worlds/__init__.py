"""The painted places behind the candy boards: what stands where, and what moves."""
