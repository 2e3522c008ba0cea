"""Playing whole lists: evaluation, reports and charts."""
