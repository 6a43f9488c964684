"""The party, and the files that hold one."""
