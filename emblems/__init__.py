"""The emblems that cards print. README.md has their credits."""
