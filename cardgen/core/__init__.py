"""The whole jobs, which every front end shares. They work in memory, and reach files only through `Files`."""
