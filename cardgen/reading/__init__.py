"""Tools for every reader: values with their line numbers, checked fields, and `extends`."""
