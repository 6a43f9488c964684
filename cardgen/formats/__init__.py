"""Bytes to a party, and back. Everything that a user typed is read and checked here, once."""
